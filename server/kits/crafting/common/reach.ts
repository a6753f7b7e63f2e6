import {
  Adding,
  filterAlike,
  isCharacter,
  nearby,
  type Part,
  packOf,
  partsOf,
  seesAsItIs,
  type Thing,
  visibleTo,
} from "hearthwild";
import { meets, type Need } from "./need.ts";

/** What someone carries and can work with. */
export function objectsInPack(actor: Thing): Thing[] {
  return objectsAmong(packOf(actor));
}

/** What stands or lies in the room, and the room itself, since a forge may be a part of that. */
export function surroundingsOf(actor: Thing): Thing[] {
  return [...visibleTo(actor, objectsAmong(nearby(actor).candidates.concat(actor.parent ?? [])))];
}

/** Those that will do for a tool, whole or by one of their parts. */
export function toolsAmong(actor: Thing, things: readonly Thing[], tool: Need): Thing[] {
  const serves = (subject: Thing | Part): boolean =>
    meets(subject, tool) || partsOf(subject).some(serves);
  return filterAlike(things, serves).filter((thing) => seesAsItIs(actor, thing));
}

/** Asks all who limit what someone carries, about a Thing that has just been made in their room. */
export function whyNotCarry(actor: Thing, thing: Thing): string | undefined {
  const transfer = { thing, from: undefined, to: actor };
  return actor.world.events.request(Adding, transfer, [actor, ...actor.ancestors]);
}

/** A wolf's teeth are sharp, but are nobody else's to use. */
function objectsAmong(things: readonly Thing[]): Thing[] {
  return filterAlike(things, (thing) => !isCharacter(thing));
}
