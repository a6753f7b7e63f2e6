import { defineBehavior } from "../../engine/core/behavior-type.ts";

export const Npc = defineBehavior({ name: "npc", summary: "A character that no one plays" });
