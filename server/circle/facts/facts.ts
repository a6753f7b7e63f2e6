import { clearFlag, flagValue, hasFlag, setFlag, type Thing } from "hearthwild";

// What Circle knows of a Thing and the engine does not is kept in flags, such as `circle/helper` and
// `circle/alignment=350`. So builders, bindings, drafts and `@restore` need nothing new for it.

/** The flag for one of Circle's, by its name there in any case: `NOMAGIC`, `SANCTUARY`, `wear-hold`. */
export function flagFor(name: string): string {
  return `circle/${name.toLowerCase().replaceAll("_", "-")}`;
}

export function hasBit(thing: Thing, name: string): boolean {
  return hasFlag(thing, flagFor(name));
}

export function setBit(thing: Thing, name: string, isSet: boolean): void {
  (isSet ? setFlag : clearFlag)(thing, flagFor(name));
}

/** The numbers that a Thing has, with the value of one that it lacks. */
const NUMBERS = {
  alignment: 0,
  experience: 0,
  questpoints: 0,
  practices: 0,
  hunger: 24,
  thirst: 24,
  drunk: 0,
  rent: 0,
  level: 0,
  timer: 0,
  val0: 0,
  val1: 0,
  val2: 0,
  val3: 0,
} as const;

export type Fact = keyof typeof NUMBERS;

export function factOf(thing: Thing, fact: Fact): number {
  return Math.trunc(Number(flagValue(thing, flagFor(fact)) ?? NUMBERS[fact])) || 0;
}

export function setFact(thing: Thing, fact: Fact, value: number): void {
  if (value !== factOf(thing, fact)) setFlag(thing, `${flagFor(fact)}=${value}`);
}

/** As world files write them. Those that have their usual value are left out. */
export function flagsForFacts(facts: Partial<Record<Fact, number>>): string[] {
  return Object.entries(facts)
    .filter(([fact, value]) => value !== NUMBERS[fact as Fact])
    .map(([fact, value]) => `${flagFor(fact)}=${value}`);
}
