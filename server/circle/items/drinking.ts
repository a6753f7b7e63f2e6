import {
  act,
  applyEffect,
  attribute,
  defineCommand,
  FlagChanged,
  findAll,
  findOne,
  hasProperty,
  type Listen,
  languageOf,
  needsArgs,
  plainWords,
  refuse,
  smallWords,
  spillAndDestroy,
  type Thing,
  the,
  Used,
  type Wrapper,
  withinReach,
  withoutLeading,
} from "hearthwild";
import { Consumable, mayConsume, poison } from "hearthwild/rpg";
import { factOf, flagFor, setFact } from "../facts/facts.ts";
import { isImported } from "../numbers/zones.ts";
import { drinkSays, liquidSays } from "./item-sentences.ts";
import {
  byLiquid,
  drain,
  drinkIn,
  hasDrink,
  isFountain,
  nameOfLiquid,
  Vessel,
  vessels,
} from "./vessel.ts";

const SIPS_IN_A_DRAUGHT = { least: 3, most: 10 };
const WATERS: readonly unknown[] = ["river", "lake", "underwater"];

/** `drink` takes a draught from a vessel, and leaves potions to the ruleset. */
export const drinkFromVessels: Wrapper = ({ world, actor, room, verb, args }, next) => {
  if (!isImported(world)) return next();
  const typed = meant(actor, args);
  const search = {
    ...withinReach(actor),
    canActOn: (thing: Thing) => thing.has(Vessel) || thing.has(Consumable),
    prefer: [(thing: Thing) => thing.has(Vessel) === (verb !== "quaff"), hasDrink],
  };
  const named = findAll(typed, search);
  const vessel = named.some((thing) => thing.has(Vessel)) ? findOne(typed, search) : undefined;
  const isAtWater = named.length === 0 && WATERS.includes(attribute(room, "terrain"));
  if (vessel?.has(Vessel)) drink(actor, vessel, "draught");
  else if (isAtWater && isWater(actor, typed))
    act(actor, drinkSays.youScoop(), drinkSays.scoops({ actor }));
  else next();
};

export const sip = defineCommand({
  name: "sip",
  aliases: ["taste"],
  usage: "sip THING",
  topic: "things",
  help: "Takes one sip of a drink, or a nibble of food.",
  guards: [needsArgs(drinkSays.tasteWhat())],
  run({ actor, args }) {
    const canActOn = (thing: Thing): boolean => thing.has(Vessel) || thing.is("food");
    const item = findOne(meant(actor, args), { ...vessels(actor), canActOn });
    if (item.has(Vessel)) drink(actor, item, "sip");
    else if (item.is("food")) nibble(actor, item);
    else refuse(drinkSays.cannotTaste({ item: the(item) }));
  },
});

/** A spell or a script may poison food, or make it wholesome. */
export function followPoisonInFood(on: Listen): void {
  on(FlagChanged, ({ thing, name }) => {
    if (name !== flagFor("val3") || !thing.is("food")) return;
    const effect = factOf(thing, "val3") === 0 ? undefined : poison.name;
    thing.find(Consumable)?.update({ effect });
  });
}

export function drinkOnUse(on: Listen): void {
  on(Used, ({ actor, item, part, target, handled }) => {
    if (!item.has(Vessel) || target || part) return;
    drink(actor, item, "draught");
    handled();
  });
}

function meant(actor: Thing, args: string): string {
  return byLiquid(actor, withoutLeading(args, smallWords(languageOf(actor.world), "from")));
}

function isWater(actor: Thing, typed: string): boolean {
  return plainWords(actor, liquidSays.water()) === typed.toLowerCase();
}

function drink(actor: Thing, vessel: Thing, how: "draught" | "sip"): void {
  const name = the(vessel);
  if (vessel.parent !== actor && hasProperty(vessel, "portable") && !isFountain(vessel))
    refuse(drinkSays.pickUp({ vessel: name }));
  if (drinkIn(vessel).sips === 0) refuse(drinkSays.empty({ vessel: name }));
  if (!mayConsume(actor, vessel, "drink")) return;
  const held = drinkIn(vessel);
  const [own, others] =
    how === "sip" ? (["youSip", "sips"] as const) : (["youDrink", "drinks"] as const);
  act(
    actor,
    drinkSays[own]({ vessel: name, liquid: nameOfLiquid(held) }),
    drinkSays[others]({ actor, vessel }),
  );
  const { least, most } = SIPS_IN_A_DRAUGHT;
  const sips = how === "sip" ? 1 : actor.world.random.integer(least, most);
  drain(vessel, sips);
  if (sips >= held.sips) actor.tell(drinkSays.lastDrop());
  if (held.isPoisoned) sicken(actor);
}

/** Food has as many nibbles in it as its `val0`. */
function nibble(actor: Thing, item: Thing): void {
  if (item.parent !== actor) refuse(drinkSays.pickUp({ vessel: the(item) }));
  if (!mayConsume(actor, item, "eat")) return;
  act(actor, drinkSays.youNibble({ item }), drinkSays.nibbles({ actor, item }));
  if (factOf(item, "val3") !== 0) sicken(actor);
  setFact(item, "val0", factOf(item, "val0") - 1);
  if (factOf(item, "val0") > 0) return;
  actor.tell(drinkSays.lastDrop());
  spillAndDestroy(item, actor);
}

function sicken(actor: Thing): void {
  actor.tell(drinkSays.poisoned());
  applyEffect(actor, poison);
}
