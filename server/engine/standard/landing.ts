import type { Listen } from "../core/events.ts";
import { Dropped } from "../items/item-events.ts";
import { hasProperty } from "../kinds/properties.ts";
import { announce } from "../text/announce.ts";
import { listOf } from "../text/english.ts";
import { text, the } from "../text/text.ts";
import { worsen } from "./conditions.ts";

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
