import { affectNamed } from "../../circle/magic/affects/affect-names.ts";
import { FORMS, hasCharges } from "../../circle/magic/spells/magic-item.ts";
import { nameOfSpell } from "../../circle/magic/spells/spell-names.ts";
import type { CircleObject } from "../read/object.ts";
import { type Conversion, clamp, unlessEmpty, type Yaml } from "./conversion.ts";

/** Circle casts at this level from a wand or a staff that names none. */
const USUAL_LEVEL = 12;

/** The flags of zones, rooms, mobiles and objects that Circle's magic goes by. */
export const MAGIC_FLAGS: readonly string[] = [
  ...["NOASTRAL", "NOMAGIC", "NOCHARM", "NOSUMMON", "NOSLEEP", "NOBLIND"],
  ...["INVISIBLE", "NOINVIS", "MAGIC", "BLESS"],
];

/** The spells in a potion, a scroll, a wand or a staff, and the affects that an object gives its wearer. */
export function magicBehaviors(conversion: Conversion, object: CircleObject): Yaml {
  const affects = object.affects.flatMap((name) => affectNamed(name) ?? []);
  // Circle's saving throws get better as they fall.
  const saves = object.applies.reduce((sum, { to, amount }) => sum - (isSave(to) ? amount : 0), 0);
  return {
    "circle.magic": spellsOf(conversion, object),
    "circle.grants": unlessEmpty({ affects: unlessEmpty(affects), saves: saves || undefined }),
  };
}

/** The saving throws that Circle's spells call for, which are all one here. */
export function isSave(apply: string): boolean {
  return /^SAVING_(SPELL|ROD|PARA)$/.test(apply);
}

/** Those that do nothing here. GROUP and the unused bits do nothing in Circle either. */
export function unknownAffects(affects: readonly string[]): string[] {
  return affects.filter((name) => !affectNamed(name));
}

function spellsOf({ ledger }: Conversion, { type, values, at }: CircleObject): Yaml | undefined {
  const form = FORMS.find((each) => each === type);
  if (!form) return undefined;
  const [level = 0] = values;
  const numbers = values.slice(hasCharges(form) ? 3 : 1, 4).filter((number) => number > 0);
  for (const number of numbers.filter((each) => !nameOfSpell(each)))
    ledger.omit("Objects: spells that tbaMUD does not have", at, `spell ${number}`);
  return {
    form,
    level: level === 0 && hasCharges(form) ? USUAL_LEVEL : clamp(level, 1, 1000),
    spells: numbers.flatMap((number) => nameOfSpell(number) ?? []),
  };
}
