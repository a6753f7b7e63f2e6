import type { KindSpec, PartSpec, TraitSpec } from "../../engine/kinds/specs.ts";
import type { Module } from "../../engine/modules/module.ts";
import { partNames } from "./part-names.ts";

type Parts = Readonly<Record<string, PartSpec>>;

/** A left and a right one. What lies within each inherits its side. */
function pair(name: string, parts: Parts = {}, end?: "front" | "hind"): Parts {
  const sides = ["left", "right"].map((side) => (end ? [side, end] : [side]));
  return Object.fromEntries(
    sides.map((tags) => [[...tags, name].join("-"), { name, tags, parts }]),
  );
}

const face: PartSpec = { parts: { ...pair("eye"), nose: { parts: pair("nostril") }, mouth: {} } };
const head: PartSpec = { parts: { face, ...pair("ear") } };
const hand: PartSpec = {
  parts: {
    thumb: {},
    "index-finger": {},
    "middle-finger": {},
    "ring-finger": {},
    "little-finger": {},
  },
};
const trunk: Parts = { head, neck: {}, torso: {} };

function adds(parts: Parts): TraitSpec {
  return { before: [{ set: { parts } }] };
}

const legs = pair("leg", { foot: {} });
const fourLegged: Parts = {
  ...trunk,
  ...pair("leg", { foot: { keywords: ["paw", "hoof"] } }, "front"),
  ...pair("leg", { foot: { keywords: ["paw", "hoof"] } }, "hind"),
  tail: {},
};
const wings = pair("wing");
const upperBody: Parts = { ...trunk, ...pair("arm", { hand }) };
const birdParts: Parts = { head: { parts: { ...pair("eye"), beak: {} } }, tail: {} };

const anatomyTraits: Readonly<Record<string, TraitSpec>> = {
  biped: adds(legs),
  quadruped: adds(fourLegged),
  winged: adds(wings),
  humanoid: { traits: ["biped"], ...adds(upperBody) },
};

function animal(name: string, weight: number, traits: readonly string[] = ["quadruped"]): KindSpec {
  return { is: "animal", name, traits, attributes: { weight } };
}

const creatureKinds: Readonly<Record<string, KindSpec>> = {
  lifeform: {
    abstract: true,
    material: "flesh",
    properties: { portable: false },
    behaviors: { equipped: {} },
  },
  human: { is: "lifeform", name: "a human", traits: ["humanoid"], attributes: { weight: 70 } },
  animal: { is: "lifeform", abstract: true, behaviors: { npc: {} } },
  cat: animal("a cat", 4),
  dog: animal("a dog", 20),
  horse: animal("a horse", 450),
  rat: animal("a rat", 0.3),
  wolf: animal("a wolf", 40),
  bird: {
    ...animal("a bird", 0.5, ["biped", "winged"]),
    parts: birdParts,
  },
};

/** The bodies and creatures that every game gets. */
export const bodies: Module = {
  traits: anatomyTraits,
  sentences: [partNames([legs, fourLegged, wings, upperBody, birdParts])],
  kinds: { ...creatureKinds, player: { is: "human", name: "a traveller" } },
};
