import type { Module } from "../../engine/modules/module.ts";
import { Exit } from "./exit.ts";
import { MultipleParents } from "./multiple-parents.ts";
import { Area, Room } from "./room.ts";
export const space: Module = {
  behaviors: [Area, Room, Exit, MultipleParents],
  kinds: {
    area: { abstract: true },
    room: { abstract: true },
    exit: { abstract: true },
    door: { abstract: true, name: "a door" },
  },
};
