import type { Module } from "../../engine/modules/module.ts";
import { burn } from "./burn.ts";
import { textsOfHarms } from "./define-harm.ts";
import { burnSays, colourNames, makeSays, materialNames } from "./material-sentences.ts";
import { attributes, materialTraits, standardMaterials } from "./materials.ts";
import { standardHarms } from "./standard-harms.ts";
import { Weathering, weatherThings } from "./weathering.ts";

/** The materials, shapes and colours that every game gets. */
export const materials: Module = {
  attributes,
  materials: standardMaterials,
  traits: materialTraits,
  harms: standardHarms,
  textsOf: textsOfHarms,
  sentences: [makeSays, burnSays, materialNames, colourNames],
  behaviors: [Weathering],
  commands: [burn],
  listen: weatherThings,
};
