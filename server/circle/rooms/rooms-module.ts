import type { Module } from "hearthwild";
import { heedRoomFlags } from "./room-flags.ts";
import { roomSays } from "./room-sentences.ts";
import { lookAtViews } from "./views.ts";

/** Sectors, and the flags of rooms. Darkness, the sky and locks are the kits' own. */
export const circleRooms: Module = {
  givesWay: true,
  around: { look: lookAtViews },
  sentences: [roomSays],
  listen: heedRoomFlags,
};
