import type { Listen } from "../../engine/core/events.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { announce } from "../../engine/text/announce.ts";
import { listOf } from "../../engine/text/english.ts";
import { text, the } from "../../engine/text/text.ts";
import { worsen } from "../materials/harms.ts";
import { Dropped } from "./item-events.ts";

/** What is dropped rings, chips or rolls, as its material and shape would have it. */
export function landThings(on: Listen): void {
  on(Dropped, ({ item }) => {
    const crack = hasProperty(item, "brittle") ? worsen(item, "crack") : undefined;
    const effects = [
      hasProperty(item, "resonant") && "rings on the ground",
      crack && `is ${crack} by the fall`,
      hasProperty(item, "round") && "rolls a little way",
    ].filter((effect) => typeof effect === "string");
    if (effects.length > 0) announce(item.parent, text`${the(item)} ${listOf(effects)}.`);
  });
}
