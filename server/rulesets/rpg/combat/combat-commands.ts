import {
  type Command,
  defineCommand,
  definite,
  findAll,
  findOne,
  nearby,
  needsArgs,
  Player,
  parseDirection,
  refuse,
  statOf,
  type Thing,
  text,
  the,
} from "hearthwild";
import { Combatant, profileOf } from "../body/combatant.ts";
import { isFighting, targetOf } from "../body/fighting.ts";
import { health } from "../body/stats.ts";
import { conditionOf } from "../body/vitals.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { engage } from "./engage.ts";
import { flee } from "./flee.ts";
import { strikeIfReady } from "./strike.ts";

const VERDICTS: readonly [levelsAbove: number, verdict: string][] = [
  [5, "would kill you without noticing"],
  [3, "is too much for you alone"],
  [2, "would be a hard fight"],
  [0, "is a fair match for you"],
  [-2, "should give you little trouble"],
];

const kill = defineCommand({
  name: "kill",
  aliases: ["attack", "k", "hit", "fight"],
  usage: "kill FOE",
  topic: "fighting",
  help: "Starts a fight, or turns you to another foe. You then strike each round by yourself.",
  guards: [needsArgs("Kill what?")],
  run({ actor, args }) {
    const foe = findFoe(actor, args);
    if (targetOf(actor) === foe) refuse(`You are already fighting ${definite(foe.name)}.`);
    const refusal = engage(actor, foe);
    if (refusal !== undefined) refuse(refusal);
    if (targetOf(actor) === foe) strikeIfReady(actor, foe);
  },
});

const run = defineCommand({
  name: "flee",
  usage: ["flee DIRECTION", "flee"],
  topic: "fighting",
  help: "Tries to get away from a fight. It works three times in four, if a way is open.",
  run({ actor, args }) {
    if (!isFighting(actor)) refuse("You are not fighting anything.");
    const way = args === "" ? undefined : (parseDirection(args) ?? refuse("Flee which way?"));
    const failure = flee(actor, way);
    // Told, not thrown: a rollback would hand back the failed roll.
    if (failure !== undefined) actor.tell(failure, COMBAT_CHANNEL);
  },
});

const consider = defineCommand({
  name: "consider",
  usage: "consider FOE",
  topic: "fighting",
  help: "Sizes something up before you fight it.",
  guards: [needsArgs("Consider what?")],
  run({ actor, args }) {
    const foe = findFoe(actor, args);
    foe.require(Combatant, `You can't fight ${definite(foe.name)}.`);
    // A foe with twice the usual health for its level counts as a level more.
    const { level } = profileOf(foe);
    const bulk = foe.has(Player) ? 0 : Math.log2(statOf(foe, health) / (8 * Math.max(1, level)));
    const gap = level + Math.floor(Math.max(0, bulk)) - profileOf(actor).level;
    const verdict = VERDICTS.find(([above]) => gap >= above)?.[1] ?? "is no threat to you";
    actor.tell(text`${the(foe)} ${verdict}, and looks ${conditionOf(foe)}.`);
  },
});

export const combatCommands: readonly Command[] = [kill, run, consider];

/**
 * Finds whom a player means to fight, or refuses. It prefers what can be fought, so that "rat" is
 * not the corpse of the last one.
 */
export function findFoe(actor: Thing, typed: string): Thing {
  const present = nearby(actor);
  const fighters = { ...present, candidates: present.candidates.filter((t) => t.has(Combatant)) };
  const anything = { ...present, candidates: [...present.candidates, actor] };
  return findOne(typed, findAll(typed, fighters).length > 0 ? fighters : anything);
}
