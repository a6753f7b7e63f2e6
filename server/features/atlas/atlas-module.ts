import type { Module } from "../../engine/modules/module.ts";
import { keepAtlas } from "./atlas.ts";
import { keepMarks } from "./marks.ts";
import { followRooms } from "./room-changes.ts";

export const atlas: Module = {
  listen(on) {
    keepAtlas(on);
    followRooms(on);
    keepMarks(on);
  },
};
