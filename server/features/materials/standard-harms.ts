import type { Harm } from "../../engine/kinds/harm.ts";
import { defineHarm } from "./define-harm.ts";

/** In the order that a description lists them. */
export const standardHarms: readonly Harm[] = [
  defineHarm({ name: "burn", stages: ["charred", "burnt black"], properties: ["flammable"] }),
  defineHarm({
    name: "melt",
    stages: ["softened", "melted out of shape"],
    properties: ["fusible"],
  }),
  defineHarm({
    name: "rust",
    stages: ["rusty", "badly rusted"],
    properties: ["corrodible", "ferrous"],
    where: "damp",
  }),
  defineHarm({
    name: "tarnish",
    stages: ["tarnished", "crusted with tarnish"],
    properties: { corrodible: true, ferrous: false },
    where: "damp",
  }),
  defineHarm({ name: "crack", stages: ["chipped", "cracked"], properties: ["brittle"] }),
  defineHarm({
    name: "wet",
    stages: ["soaked"],
    properties: { absorbent: true, corrodible: false },
    where: "damp",
    fades: true,
  }),
];
