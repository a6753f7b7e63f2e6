import type { Module } from "hearthwild";
import { groups } from "hearthwild/kits";
import { rpg } from "hearthwild/rpg";
import { isImported } from "../../numbers/zones.ts";
import { limitTheCommanded } from "../typing/commanded.ts";
import { circleForms } from "../typing/forms.ts";
import { typingSays } from "../typing/typing-sentences.ts";
import { circleVerbs } from "../typing/verbs.ts";
import { Remembering } from "./memory.ts";
import { endHunts, Hunting } from "./pursuit.ts";
import { harmSays, huntSays, markSays } from "./sentences.ts";

/** What the commands of scripts need in the game, and Circle's ways of typing. */
export const scriptCommands: Module = {
  givesWay: true,
  uses: [rpg, groups],
  behaviors: [Hunting, Remembering],
  commandsFrom: (world) => (isImported(world) ? circleVerbs : []),
  around: circleForms,
  sentences: [markSays, harmSays, huntSays, typingSays],
  listen(on) {
    endHunts(on);
    limitTheCommanded(on);
  },
};
