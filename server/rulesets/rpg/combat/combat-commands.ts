import {
  act,
  type Command,
  carried,
  defineCommand,
  defineSentences,
  findOne,
  isWorn,
  languageOf,
  nearby,
  needsArgs,
  Player,
  putOn,
  refuse,
  type Search,
  slotsFor,
  smallWords,
  splitNames,
  statOf,
  type Thing,
  tellReason,
  the,
  wayIn,
} from "hearthwild";
import { Combatant, isProtected, profileOf } from "../body/combatant.ts";
import { isFighting, targetOf } from "../body/fighting.ts";
import { health } from "../body/stats.ts";
import { conditionOf } from "../body/vitals.ts";
import { Weapon } from "../items/weapons-and-armor.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { attackSays, engage, PlayersMayFight } from "./engage.ts";
import { flee, fleeSays } from "./flee.ts";
import { strikeIfReady } from "./strike.ts";

export const considerSays = defineSentences("rpg.consider", {
  what: "Consider what?",
  verdict:
    "{foe} {threat, select, deadly {would kill you without noticing} tooMuch {is too much for you alone} hard {would be a hard fight} fair {is a fair match for you} easy {should give you little trouble} other {is no threat to you}}, and looks {condition, select, unhurt {unhurt} scratched {scratched} wounded {wounded} badlyWounded {badly wounded} other {all but finished}}.",
});

const THREATS: readonly [levelsAbove: number, threat: string][] = [
  [5, "deadly"],
  [3, "tooMuch"],
  [2, "hard"],
  [0, "fair"],
  [-2, "easy"],
];

const kill = defineCommand({
  name: "kill",
  aliases: ["attack", "k", "hit", "fight"],
  usage: ["kill FOE with WEAPON", "kill FOE"],
  topic: "fighting",
  help: "Starts a fight, or turns you to another foe. You then strike each round by yourself.",
  guards: [needsArgs(attackSays.what())],
  run({ world, actor, args }) {
    const using = smallWords(languageOf(world), "with", "using");
    const [whom, weapon] = splitNames(args, using, foes(actor));
    const foe = findFoe(actor, whom);
    const hasDrawn = weapon !== undefined && draw(actor, weapon);
    if (targetOf(actor) === foe)
      return hasDrawn ? undefined : refuse(attackSays.already({ target: the(foe) }));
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
    if (!isFighting(actor)) refuse(fleeSays.noFight());
    const way = args === "" ? undefined : (wayIn(actor, args) ?? refuse(fleeSays.whichWay()));
    const failure = flee(actor, way);
    // Told, not thrown: a rollback would hand back the failed roll.
    tellReason(actor, failure, COMBAT_CHANNEL);
  },
});

const consider = defineCommand({
  name: "consider",
  usage: "consider FOE",
  topic: "fighting",
  quiet: true,
  help: "Sizes something up before you fight it.",
  guards: [needsArgs(considerSays.what())],
  run({ actor, args }) {
    const foe = findOne(args, foes(actor));
    foe.require(Combatant, attackSays.cannot({ target: the(foe) }));
    if (isProtected(foe)) refuse(attackSays.protected({ target: the(foe) }));
    // A foe with twice the usual health for its level counts as a level more.
    const { level } = profileOf(foe);
    const bulk = foe.has(Player) ? 0 : Math.log2(statOf(foe, health) / (8 * Math.max(1, level)));
    const gap = level + Math.floor(Math.max(0, bulk)) - profileOf(actor).level;
    const threat = THREATS.find(([above]) => gap >= above)?.[1] ?? "none";
    actor.tell(considerSays.verdict({ foe: the(foe), threat, condition: conditionOf(foe) }));
  },
});

export const combatCommands: readonly Command[] = [kill, run, consider];

/**
 * Finds whom a player means to fight, or refuses. "Rat" is not the corpse of the last one, and it is
 * the rat that is biting them before any other. Between unlike foes who are at peace, it asks.
 */
export function findFoe(actor: Thing, typed: string): Thing {
  return findOne(typed, { ...foes(actor), isFinal: !isFighting(actor) });
}

/** Wields the weapon that a player names, or refuses. @returns false if it was in hand already. */
function draw(attacker: Thing, typed: string): boolean {
  const canActOn = (item: Thing): boolean => item.has(Weapon);
  const weapon = findOne(typed, { ...carried(attacker), canActOn, prefer: [isWorn] });
  weapon.require(Weapon, attackSays.noWeapon({ item: the(weapon) }));
  if (isWorn(weapon)) return false;
  act(attacker, attackSays.youWield({ weapon }), attackSays.wields({ attacker, weapon }));
  const refusal = putOn(
    attacker,
    weapon,
    slotsFor(weapon).find((slot) => slot === "wield"),
  );
  return refusal === undefined || refuse(refusal);
}

function foes(actor: Thing): Search {
  const present = nearby(actor);
  const mayFight = (player: Thing): boolean =>
    player !== actor && (actor.world.use(PlayersMayFight) || !actor.has(Player));
  return {
    ...present,
    candidates: [...present.candidates, actor],
    canActOn: (thing) => thing.has(Combatant) && (thing.has(Player) ? mayFight(thing) : true),
    prefer: [(thing) => targetOf(thing) === actor, isFighting, (thing) => !isProtected(thing)],
  };
}
