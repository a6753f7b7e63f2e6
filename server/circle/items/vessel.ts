import {
  defineBehavior,
  Examined,
  findAll,
  type Message,
  plainWords,
  type Search,
  type Thing,
  visibleTo,
  withinReach,
  z,
} from "hearthwild";
import { factOf, setFact } from "../facts/facts.ts";
import { drinkSays, liquidSays } from "./item-sentences.ts";

const LIQUIDS = Object.values(liquidSays);

/** Its Thing holds a drink. Scripts change that too, so all of it is kept in the four values. */
export const Vessel = defineBehavior({
  name: "circle.vessel",
  summary: "Holds the drink that its flags circle/val0 to circle/val3 describe",
  wholeOnly: true,
  state: { fountain: z.boolean().default(false).describe("It is drunk from where it stands") },
  listen(on) {
    on(Examined, ({ thing }, { actor }) => actor.tell(describe(drinkIn(thing))));
  },
});

export interface Drink {
  readonly capacity: number;
  /** `Infinity` if it never runs dry. */
  readonly sips: number;
  readonly liquid: number;
  readonly isPoisoned: boolean;
}

export function drinkIn(vessel: Thing): Drink {
  const [capacity, sips] = [factOf(vessel, "val0"), factOf(vessel, "val1")];
  // Circle's fountains are filled again by each reboot, and this world has none.
  const isEndless = capacity < 0 || sips < 0 || (isFountain(vessel) && sips > 0);
  return {
    capacity,
    sips: isEndless ? Infinity : sips,
    liquid: factOf(vessel, "val2"),
    isPoisoned: factOf(vessel, "val3") !== 0,
  };
}

export function hasDrink(thing: Thing): boolean {
  return thing.has(Vessel) && drinkIn(thing).sips > 0;
}

export function isFountain(thing: Thing): boolean {
  return thing.find(Vessel)?.state.fountain === true;
}

/** The last drop takes any poison with it. */
export function drain(vessel: Thing, sips: number): void {
  const before = drinkIn(vessel).sips;
  if (before === Infinity) return;
  setFact(vessel, "val1", Math.max(0, before - sips));
  if (sips >= before) for (const fact of ["val2", "val3"] as const) setFact(vessel, fact, 0);
}

export function nameOfLiquid({ liquid }: Drink): Message {
  return (LIQUIDS[liquid] ?? liquidSays.water)();
}

/** Searches within reach, and prefers a vessel that has something in it. */
export function vessels(actor: Thing): Search {
  return { ...withinReach(actor), canActOn: (thing) => thing.has(Vessel), prefer: [hasDrink] };
}

/** Reads "water" as a vessel that has water in it, if nothing has that name. */
export function byLiquid(actor: Thing, typed: string): string {
  const search = vessels(actor);
  if (findAll(typed, search).length > 0) return typed;
  const vessel = visibleTo(actor, search.candidates.filter(hasDrink)).find((thing) => {
    const name = plainWords(actor, nameOfLiquid(drinkIn(thing)));
    return [name, name.split(" ").at(-1)].includes(typed.toLowerCase());
  });
  return vessel ? `#${vessel.id}` : typed;
}

function describe(drink: Drink): Message {
  if (drink.sips === 0) return drinkSays.isEmpty();
  return drinkSays.level({ level: levelOf(drink), liquid: nameOfLiquid(drink) });
}

function levelOf({ sips, capacity }: Drink): string {
  if (sips >= capacity) return "full";
  if (sips * 2 === capacity) return "half";
  return sips * 2 > capacity ? "high" : "low";
}
