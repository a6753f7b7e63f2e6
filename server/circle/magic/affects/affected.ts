import {
  defineBehavior,
  type Effect,
  endEffect,
  hasEffect,
  hasFlag,
  isCharacter,
  isWorn,
  type Modifier,
  Modifying,
  type Thing,
  z,
} from "hearthwild";
import { groupOf } from "hearthwild/kits";
import { poison } from "hearthwild/rpg";
import { flagFor, hasBit } from "../../facts/facts.ts";
import { setPosture } from "../../facts/postures.ts";
import { abbreviated } from "../words/abbreviated.ts";
import { type Affect, ALL_AFFECTS, affectNamed } from "./affect-names.ts";
import { AFFECTS, SENSES } from "./effects.ts";
import { lay } from "./lay.ts";
import { OTHER_EFFECTS } from "./other-effects.ts";

const FLAGS = Object.fromEntries(ALL_AFFECTS.map((affect) => [affect, flagFor(affect)])) as Record<
  Affect,
  string
>;

/** Scripts also ask by the name of a spell. */
// Not for players: these are the names that scripts use.
const BY_SPELL: readonly { name: string; left: Affect | Effect }[] = [
  { name: "armor", left: OTHER_EFFECTS.armor },
  { name: "bless", left: OTHER_EFFECTS.bless },
  { name: "blindness", left: "BLIND" },
  { name: "charm person", left: "CHARM" },
  { name: "chill touch", left: OTHER_EFFECTS.chill },
  { name: "detect alignment", left: "DETECT_ALIGN" },
  { name: "detect invisibility", left: "DETECT_INVIS" },
  { name: "detect magic", left: "DETECT_MAGIC" },
  { name: "invisibility", left: "INVISIBLE" },
  { name: "protection from evil", left: "PROTECT_EVIL" },
  { name: "sense life", left: "SENSE_LIFE" },
  { name: "strength", left: OTHER_EFFECTS.strength },
];

export const Grants = defineBehavior({
  name: "circle.grants",
  summary: "Gives some of Circle's affects to whoever wears it",
  wholeOnly: true,
  state: {
    affects: z.array(z.enum(ALL_AFFECTS)).default([]).describe("Such as INFRAVISION"),
    saves: z.int().default(0).describe("Added to the percent chance of a saving throw"),
  },
  listen(on) {
    on(Modifying, ({ thing, state }, { add }) => add(thing, ...state.affects.flatMap(senseOf)));
  },
});

/**
 * Tests one of Circle's affects, by the importer's name for it (`INVISIBLE`), that of scripts (`INVIS`) or its spell's.
 * Of an object, it tests what its wearer would get.
 */
export function isAffected(character: Thing, name: string): boolean {
  if (/^group$/i.test(name)) return groupOf(character).length > 1;
  const left = affectNamed(name) ?? abbreviated(name, BY_SPELL)?.left;
  if (left === undefined) return hasBit(character, name);
  if (typeof left !== "string") return hasEffect(character, left);
  return isCharacter(character) ? bears(character, left) : grants(character, left);
}

/** Whether by birth, by a spell or by something that it wears. */
export function bears(character: Thing, affect: Affect): boolean {
  return (
    isBornWith(character, affect) ||
    hasEffect(character, AFFECTS[affect]) ||
    (affect === "POISON" && hasEffect(character, poison)) ||
    character.children.some((item) => grants(item, affect) && isWorn(item))
  );
}

function grants(item: Thing, affect: Affect): boolean {
  return item.find(Grants)?.state.affects.includes(affect) === true;
}

export function isBornWith(thing: Thing, affect: Affect): boolean {
  return hasFlag(thing, FLAGS[affect]);
}

/** Gives an affect for some of Circle's hours. With no power, it comes without its spell's changes to stats. */
export function afflict(character: Thing, affect: Affect, hours: number, power = 1): void {
  lay(character, AFFECTS[affect], hours, power);
  if (affect === "SLEEP") setPosture(character, "sleeping");
}

/** Ends what a spell or a script gave. */
export function relieve(character: Thing, affect: Affect): void {
  endEffect(character, AFFECTS[affect]);
  if (affect === "POISON") endEffect(character, poison);
}

export function senseOf(affect: Affect): Modifier[] {
  return affect in SENSES ? [SENSES[affect as keyof typeof SENSES]] : [];
}
