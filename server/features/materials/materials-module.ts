import type { Module } from "../../engine/modules/module.ts";
import { burn } from "./burn.ts";
import { attributes, materialTraits, standardMaterials } from "./materials.ts";
import { Weathering, weatherThings } from "./weathering.ts";

/** The materials, shapes and colours that every game gets. */
export const materials: Module = {
  attributes,
  materials: standardMaterials,
  traits: materialTraits,
  behaviors: [Weathering],
  commands: [burn],
  listen: weatherThings,
};
