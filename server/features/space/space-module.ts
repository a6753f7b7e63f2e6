import { Loaded } from "../../engine/core/thing-events.ts";
import type { Module } from "../../engine/modules/module.ts";
import { Exit } from "./exit.ts";
import { MultipleParents, relinkShared } from "./multiple-parents.ts";
import { Area, Room } from "./room.ts";
export const space: Module = {
  behaviors: [Area, Room, Exit, MultipleParents],
  listen: (on) => on(Loaded, ({ things: [first] }) => first && relinkShared(first.world)),
  kinds: {
    area: { abstract: true },
    room: { abstract: true },
    exit: { abstract: true },
    door: { abstract: true, name: "a door" },
  },
};
