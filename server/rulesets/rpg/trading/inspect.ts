import {
  Container,
  contentsInReach,
  findOne,
  hasProperty,
  Lockable,
  listThings,
  type Part,
  partsOf,
  type Search,
  seesAsItIs,
  showThing,
  type Thing,
  visibleTo,
} from "hearthwild";
import { dealSays as says } from "./trade-sentences.ts";
import { sidesFor, type Trade } from "./trades.ts";

/** Searches what the other side has put in, with all that can be seen inside it. */
export function onOffer(trade: Trade, actor: Thing): Search {
  const [, { things }] = sidesFor(trade, actor);
  return among(actor, [...things.keys()]);
}

/** Shows something that is in the trade, or that the actor could put in. The other side's comes first. */
export function inspect(trade: Trade, actor: Thing, typed: string): void {
  const [, { things }] = sidesFor(trade, actor);
  showInFull(actor, findOne(typed, among(actor, [...things.keys(), ...actor.children])));
}

/** With what its drawers and pockets hold, since those cannot be named from afar. */
export function showInFull(viewer: Thing, thing: Thing): void {
  showThing(viewer, thing);
  for (const part of seesAsItIs(viewer, thing) ? openCompartmentsOf(thing) : [])
    viewer.tell(says.compartment({ part: part.label, things: listThings(contentsInReach(part)) }));
}

function among(actor: Thing, items: readonly Thing[]): Search {
  const candidates = [...visibleTo(actor, items)];
  for (const thing of candidates) {
    const holders = showsInside(thing) ? [thing, ...openCompartmentsOf(thing)] : [];
    candidates.push(...visibleTo(actor, holders.flatMap(contentsInReach)));
  }
  return { actor, candidates, missing: (noun) => says.lookAtWhat({ noun }) };
}

function openCompartmentsOf(whole: Thing | Part): Part[] {
  return (showsInside(whole) ? partsOf(whole) : []).flatMap((part) => [
    ...(part.has(Container) && showsInside(part) ? [part] : []),
    ...openCompartmentsOf(part),
  ]);
}

function showsInside(holder: Thing | Part): boolean {
  const { closed, locked } = holder.find(Lockable)?.state ?? {};
  return !(closed || locked) || hasProperty(holder, "transparent");
}
