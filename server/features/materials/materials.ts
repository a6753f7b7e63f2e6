import type { AttributeSpec, MaterialSpec, TraitSpec } from "../../engine/kinds/specs.ts";

const MATERIAL_TRAITS = [
  "flammable",
  "fusible",
  "corrodible",
  "absorbent",
  "brittle",
  "transparent",
  "resonant",
];

/** Each gives the property of its own name, which fire, damp, a fall or `look` acts on. */
export const materialTraits: Readonly<Record<string, TraitSpec>> = Object.fromEntries(
  MATERIAL_TRAITS.map((name) => [name, { properties: [name] }]),
);

export const standardMaterials: Readonly<Record<string, MaterialSpec>> = {
  wood: { traits: ["flammable"] },
  paper: { traits: ["flammable", "absorbent"] },
  cloth: { traits: ["flammable", "absorbent"] },
  straw: { traits: ["flammable", "absorbent"] },
  leather: { traits: ["absorbent"] },
  wax: { traits: ["fusible"] },
  ice: { traits: ["fusible", "brittle", "transparent"] },
  iron: { traits: ["corrodible", "resonant"], properties: ["ferrous"] },
  steel: { traits: ["corrodible", "resonant"], properties: ["ferrous"] },
  copper: { traits: ["corrodible", "resonant"] },
  bronze: { traits: ["corrodible", "resonant"] },
  silver: { traits: ["corrodible", "resonant"] },
  gold: { traits: ["resonant"] },
  glass: { traits: ["brittle", "transparent"] },
  clay: { traits: ["brittle"] },
  bone: { traits: ["brittle"] },
  stone: {},
  flesh: {},
};

const ROUND = { properties: ["round"] };
const COLOURS = [
  "black",
  "white",
  "grey",
  "red",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "pink",
  "brown",
  "silver",
  "gold",
];

export const attributes: Readonly<Record<string, AttributeSpec>> = {
  weight: { type: "number", min: 0 },
  terrain: { type: "text" },
  shape: {
    type: "symbol",
    values: {
      circle: ROUND,
      sphere: ROUND,
      cylinder: ROUND,
      oval: ROUND,
      square: {},
      rectangle: {},
      triangle: {},
      cube: {},
      cone: {},
      star: {},
    },
  },
  colour: { type: "symbol", values: Object.fromEntries(COLOURS.map((name) => [name, {}])) },
};
