import type { Module } from "../module.ts";
import { anatomyTraits, creatureKinds } from "./anatomy.ts";
import { burn } from "./burn.ts";
import { landThings } from "./landing.ts";
import { attributes, materials, materialTraits } from "./materials.ts";
import { Weathering, weatherThings } from "./weathering.ts";

/** The materials, shapes, colours, bodies and creatures that every game gets. */
export const standardLibrary: Module = {
  attributes,
  materials,
  traits: { ...materialTraits, ...anatomyTraits },
  kinds: { ...creatureKinds, player: { is: "human", name: "a traveller" } },
  behaviors: [Weathering],
  commands: [burn],
  listen(on) {
    weatherThings(on);
    landThings(on);
  },
};
