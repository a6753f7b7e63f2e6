import { defineBehavior } from "../../engine/core/behavior-type.ts";

/** Marks a character that no one plays. */
export const Npc = defineBehavior({
  name: "npc",
  wholeOnly: true,
  summary: "A character that no one plays",
});
