import type { Module } from "../../engine/modules/module.ts";
import type { AreaSearch } from "../space/by-key.ts";
import { AreaFinder } from "../space/by-key.ts";
import { fetchAhead } from "./areas-nearby.ts";
import { findArea } from "./find-area.ts";
import { keepAreas } from "./keep-areas.ts";
import { settleAreas } from "./settle-area.ts";

/** An authored area is made when it is first needed, and is in memory only while it is in use. */
export const areas: Module = {
  provides: [
    {
      service: AreaFinder,
      create: (world) => (key: string, search?: AreaSearch) => findArea(world, key, search),
    },
  ],
  listen(on) {
    settleAreas(on);
    fetchAhead(on);
    keepAreas(on);
  },
};
