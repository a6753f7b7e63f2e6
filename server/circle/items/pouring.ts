import {
  act,
  type Command,
  carried,
  defineCommand,
  findOne,
  languageOf,
  needsArgs,
  refuse,
  type Search,
  smallWords,
  splitNames,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import { setFact } from "../facts/facts.ts";
import { drinkSays, pourSays } from "./item-sentences.ts";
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

/** Vessels offer it, since the light kit has the verb too. */
export const fill: Command = defineCommand({
  name: "fill",
  usage: ["fill THING", "fill THING from FOUNTAIN"],
  topic: "things",
  help: "Fills a bottle or the like from a fountain.",
  offeredBy: Vessel,
  guards: [needsArgs(pourSays.fillWhat())],
  run({ world, actor, room, args }) {
    const joints = smallWords(languageOf(world), "from", "with", "at", "in");
    const [what, source] = splitNames(args, joints, inHand(actor, hasRoom), vessels(actor));
    const to = vesselNamed(what, inHand(actor, hasRoom));
    const others = { ...vessels(actor), prefer: [(thing: Thing) => thing !== to, isFountain] };
    const from =
      source === undefined
        ? visibleTo(actor, room.children).find(isFountain)
        : vesselNamed(byLiquid(actor, source), others);
    decant(actor, from ?? refuse(pourSays.noSource({ vessel: the(to) })), to);
  },
});

export const pour = defineCommand({
  name: "pour",
  usage: ["pour THING into THING", "pour THING out"],
  topic: "things",
  help: "Pours a drink into something else that you carry, or away.",
  guards: [needsArgs(pourSays.what())],
  run({ world, actor, args }) {
    const search = inHand(actor, hasDrink);
    const [words, out] = [args.split(/\s+/), smallWords(languageOf(world), "out")];
    const rest = words.filter((word) => !out.includes(word.toLowerCase()));
    if (rest.length === 0) refuse(pourSays.what());
    if (rest.length < words.length)
      return pourOut(actor, vesselNamed(byLiquid(actor, rest.join(" ")), search));
    const joints = smallWords(languageOf(world), "into", "in");
    const [what, where] = splitNames(args, joints, search, inHand(actor, hasRoom));
    const from = vesselNamed(byLiquid(actor, what), search);
    if (where === undefined) refuse(pourSays.where());
    decant(
      actor,
      from,
      vesselNamed(
        where,
        inHand(actor, (each) => each !== from && hasRoom(each)),
      ),
    );
  },
});

function pourOut(actor: Thing, vessel: Thing): void {
  const { sips } = drinkIn(vessel);
  if (sips === 0) refuse(drinkSays.empty({ vessel: the(vessel) }));
  if (sips === Infinity) refuse(pourSays.endless({ vessel: the(vessel) }));
  act(actor, pourSays.youEmpty({ vessel: the(vessel) }), pourSays.empties({ actor, vessel }));
  drain(vessel, sips);
}

function decant(actor: Thing, from: Thing, to: Thing): void {
  const [poured, there, vessel] = [drinkIn(from), drinkIn(to), the(to)];
  if (from === to) refuse(pourSays.itself({ vessel }));
  if (poured.sips === 0) refuse(drinkSays.empty({ vessel: the(from) }));
  if (there.sips > 0 && there.liquid !== poured.liquid)
    refuse(pourSays.mixes({ vessel, liquid: nameOfLiquid(there) }));
  if (!hasRoom(to)) refuse(pourSays.full({ vessel }));
  const sips = Math.min(poured.sips, there.capacity - there.sips);
  setFact(to, "val1", there.sips + sips);
  setFact(to, "val2", poured.liquid);
  if (poured.isPoisoned) setFact(to, "val3", 1);
  drain(from, sips);
  const own = pourSays.youFill({ to: vessel, from: the(from), liquid: nameOfLiquid(poured) });
  act(actor, own, pourSays.fills({ actor, to, from }));
}

function hasRoom(vessel: Thing): boolean {
  const { sips, capacity } = drinkIn(vessel);
  return sips < capacity;
}

function inHand(actor: Thing, wanted: (vessel: Thing) => boolean): Search {
  return { ...carried(actor), canActOn: (thing) => thing.has(Vessel), prefer: [wanted] };
}

function vesselNamed(typed: string, search: Search): Thing {
  const thing = findOne(typed, search);
  return thing.has(Vessel) ? thing : refuse(pourSays.noVessel({ thing: the(thing) }));
}
