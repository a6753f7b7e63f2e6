import type { Listen } from "../../engine/core/events.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { announce } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { worsen } from "../materials/harms.ts";
import { Dropped } from "./item-events.ts";

export const landingSays = defineSentences("landing", {
  rings: "{item} rings on the ground.",
  cracks: "{item} is {condition} by the fall.",
  rolls: "{item} rolls a little way.",
  ringsCracks: "{item} rings on the ground and is {condition} by the fall.",
  ringsRolls: "{item} rings on the ground and rolls a little way.",
  cracksRolls: "{item} is {condition} by the fall and rolls a little way.",
  ringsCracksRolls:
    "{item} rings on the ground, is {condition} by the fall and rolls a little way.",
});

const { rings, cracks, rolls, ringsCracks, ringsRolls, cracksRolls, ringsCracksRolls } =
  landingSays;

/** By the sum of 1 for ringing, 2 for cracking and 4 for rolling. */
const OUTCOMES = [
  undefined,
  rings,
  cracks,
  ringsCracks,
  rolls,
  ringsRolls,
  cracksRolls,
  ringsCracksRolls,
];

/** What is dropped rings, chips or rolls, as its material and shape would have it. */
export function landThings(on: Listen): void {
  on(Dropped, ({ item }) => {
    const crack = hasProperty(item, "brittle") ? worsen(item, "crack") : undefined;
    const sum =
      (hasProperty(item, "resonant") ? 1 : 0) +
      (crack ? 2 : 0) +
      (hasProperty(item, "round") ? 4 : 0);
    const message = OUTCOMES[sum]?.({ item: the(item), condition: crack ?? "" });
    if (message) announce(item.parent, message, { about: item });
  });
}
