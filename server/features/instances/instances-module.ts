import { RoomAddresses } from "../../engine/chains/room-addresses.ts";
import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { watchBorders } from "./border.ts";
import { guardInstances } from "./discard-instance.ts";
import { Instance } from "./instance.ts";
import { instanceSays } from "./instance-sentences.ts";
import { noteVisitors } from "./maps.ts";
import { addressesAround } from "./room-references.ts";

/** Private copies of authored areas, which game code makes and discards. */
export const instances: Module = {
  behaviors: [Instance],
  sentences: [instanceSays],
  provides: [provide(RoomAddresses, addressesAround)],
  listen(on) {
    watchBorders(on);
    guardInstances(on);
    noteVisitors(on);
  },
};
