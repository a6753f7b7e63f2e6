import type { Part } from "../../engine/core/part.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { labelOf, meantPart } from "../matching/find-part.ts";
import { findAll, findOne } from "../matching/matcher.ts";
import { narrowed, withinReach } from "../matching/searches.ts";
import { containerSays } from "./carrying-sentences.ts";
import { Container } from "./container.ts";
import { lidOn, whyShut } from "./lockable.ts";
import { hasInside } from "./storage.ts";

type Test = (holder: Thing | Part) => boolean;

const isContainer: Test = (holder) => holder.has(Container);

/** Finds the container within reach that a player means, which is a whole Thing. Refuses if there is none, or it is shut. */
export function findOpenContainer(actor: Thing, typed: string): Thing {
  return ifOpen(findThing(actor, typed, isContainer), isContainer);
}

/** As `findOpenContainer`, for taking things out, so it also finds a part, or whatever has `contentsInReach`. */
export function findOpenHolder(actor: Thing, typed: string): Thing | Part {
  return ifOpen(meantPart(actor, typed) ?? findThing(actor, typed, hasInside), hasInside);
}

/** As `findOpenContainer`, but it also finds a part. */
export function findPlaceToPut(actor: Thing, typed: string): Thing | Part {
  return ifOpen(meantPart(actor, typed) ?? findThing(actor, typed, isContainer), isContainer);
}

function findThing(actor: Thing, typed: string, holds: Test): Thing {
  const reach = withinReach(actor);
  return findAll(typed, narrowed(reach, holds))[0] ?? findOne(typed, reach);
}

function ifOpen<Holder extends Thing | Part>(holder: Holder, holds: Test): Holder {
  if (!holds(holder)) refuse(containerSays.notOne({ thing: labelOf(holder) }));
  const lid = lidOn(holder);
  return lid ? refuse(whyShut(lid)) : holder;
}
