import { attribute, hasFlag, hasProperty, isGenerated, roomOf, type Thing } from "hearthwild";

/** Is it under the open sky? A room's own word counts for more than its area's. */
export function isOutdoors(thing: Thing): boolean {
  const room = roomOf(thing);
  if (!room || hasProperty(room, "indoors")) return false;
  if (hasProperty(room, "outdoors")) return true;
  if (attribute(room, "terrain") === "indoors") return false;
  return isGenerated(room) || (room.area !== undefined && hasFlag(room.area, "outdoors"));
}
