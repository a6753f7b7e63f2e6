import { onceForAlike } from "../../engine/core/alike.ts";
import { languageOf, plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { smallWords } from "../../engine/words/language.ts";
import { categoryOf } from "../characters/category.ts";
import { nouns } from "../matching/phrase.ts";
import type { Search } from "../matching/search.ts";
import { carried, withinReach } from "../matching/searches.ts";
import { getSays } from "./carrying-sentences.ts";
import { holderOf } from "./compartments.ts";
import { isWorn, slotsFor, Wearable, wornBy } from "./equipment.ts";
import { equipmentSays, placeOf, removeSays, slotLabel, wearSays } from "./equipment-sentences.ts";
import { openContents } from "./find-holder.ts";

/** Searches what the actor carries for something to let go of. It prefers a spare, and "all" leaves out what is worn. */
export function toPartWith(actor: Thing): Search {
  const isSpare = (item: Thing): boolean => !isWorn(item);
  return { ...carried(actor), prefer: [isSpare], inAll: isSpare };
}

/** What is carried is searched too, for the bags among it and so that `get` can say that it is had already. */
export function toTake(actor: Thing): Search {
  const canLift = onceForAlike(isPortable);
  const isLoose = (thing: Thing): boolean => thing.parent !== actor || holderOf(thing) !== actor;
  return {
    ...withinReach(actor),
    nothing: getSays.nothingHere(),
    canActOn: isLoose,
    prefer: [canLift],
    inAll: (thing) => canLift(thing) && isLoose(thing),
    inside: openContents,
  };
}

export function toWear(actor: Thing, isToWield: boolean): Search {
  const worn = wornBy(actor);
  const isUnworn = (item: Thing): boolean => item.has(Wearable) && !isWorn(item);
  return {
    ...carried(actor),
    nothing: wearSays.nothing(),
    canActOn: (item) => item.has(Wearable),
    prefer: [
      isUnworn,
      (item) => slotsFor(item).includes("wield") === isToWield,
      (item) => slotsFor(item).some((slot) => !worn.has(slot)),
    ],
    inAll: isUnworn,
  };
}

export function toRemove(actor: Thing): Search {
  return {
    actor,
    candidates: [...wornBy(actor).values()],
    missing: (noun) => removeSays.notWorn({ noun }),
    nothing: equipmentSays.nothing(),
  };
}

export function isPortable(thing: Thing): boolean {
  return categoryOf(thing) === "item";
}

/** Is it "me", or where something that the actor carries is worn, as in "put cap on my head"? */
export function isSlotOf(actor: Thing, typed: string): boolean {
  const language = languageOf(actor.world);
  const place = nouns(typed, language).join(" ");
  return smallWords(language, "me", "myself").includes(place) || !!placeNamed(actor, typed);
}

/** Reads "my head", if something that the actor carries is worn there. */
export function placeNamed(actor: Thing, typed: string): string | undefined {
  const words = nouns(typed, languageOf(actor.world)).join(" ");
  const places = actor.children.flatMap(slotsFor).map(placeOf);
  return places.find((place) => plainWords(actor, slotLabel(place)) === words);
}
