import { isGenerated, type LandmarkSighting, landmarksNear, type Thing } from "hearthwild";
import { type Site, siteOf } from "./definitions.ts";

/** The landmark that a room was made as. One that was found before places could be named has none. */
export function landmarkIn(room: Thing): LandmarkSighting | undefined {
  return isGenerated(room) ? landmarksNear(room, 0)[0] : undefined;
}

export function siteIn(room: Thing): Site | undefined {
  const landmark = landmarkIn(room);
  return landmark && siteOf(room.world, landmark);
}
