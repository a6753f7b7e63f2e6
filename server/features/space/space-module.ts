import type { Module } from "../../engine/modules/module.ts";
import { Exit } from "./exit.ts";
import { exitSays } from "./exit-names.ts";
import { Guests, keepGuests } from "./guests.ts";
import { followSharing, MultipleParents } from "./multiple-parents.ts";
import { Area, Room } from "./room.ts";
export const space: Module = {
  behaviors: [Area, Room, Exit, MultipleParents, Guests],
  sentences: [exitSays],
  listen(on) {
    followSharing(on);
    keepGuests(on);
  },
  kinds: {
    area: { abstract: true },
    room: { abstract: true },
    exit: { abstract: true },
    door: { abstract: true, name: "a door" },
  },
};
