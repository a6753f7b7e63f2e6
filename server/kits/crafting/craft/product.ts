import {
  create,
  harmOf,
  hasProperty,
  languageOf,
  lastingHarmsOf,
  materialLabel,
  materialOf,
  nameIn,
  numberAttribute,
  type Part,
  type PartSpec,
  partAt,
  plainWords,
  refuse,
  rehearse,
  setAttribute,
  type Thing,
  type ThingOptions,
  type World,
  worsen,
} from "hearthwild";
import { whyNotCarry } from "../common/reach.ts";
import { type Plan, usedIn } from "./plan.ts";
import { PLACEHOLDER, type Recipe } from "./recipe.ts";
import { CRAFTED } from "./supplies.ts";

type Parts = Readonly<Record<string, PartSpec>>;

/** What the ingredients pass on to the product. */
export interface Design {
  /** A Thing keeps these, and its kind's steps are run on them at every load. */
  readonly options: ThingOptions;
  readonly sums: readonly (readonly [attribute: string, amount: number])[];
  /** The rust and the like that come with a material. With no `part`, they are the whole's. */
  readonly harms: readonly { readonly part?: string; readonly stages: Record<string, number> }[];
}

export function designFor(world: World, recipe: Recipe, plan: Plan): Design {
  const materials = new Map(plan.ingredients.map(({ key, items }) => [key, mainMaterialOf(items)]));
  let parts: Parts | undefined;
  for (const { key, need } of plan.ingredients) {
    const material = materials.get(key);
    if (need.part && material) parts = withPart(parts, need.part.split("/"), material);
  }
  const [material, name] = [materials.get(recipe.madeOf ?? ""), nameFrom(world, recipe, materials)];
  return {
    options: {
      tags: [CRAFTED],
      ...(parts && { parts, properties: ["piecemeal"] }),
      ...(material && { material }),
      ...(name && { name }),
    },
    sums: recipe.sums.map((key) => {
      // An attribute goes by its name alone, whichever area declares it.
      const attribute = nameIn(key);
      return [
        attribute,
        usedIn(plan).reduce((sum, item) => sum + (numberAttribute(item, attribute) ?? 0), 0),
      ];
    }),
    harms: recipe.mends ? [] : harmsIn(recipe, plan),
  };
}

function harmsIn({ madeOf }: Recipe, { ingredients }: Plan): Design["harms"] {
  return ingredients.flatMap(({ key, need: { part }, items }) =>
    items
      .map(lastingHarmsOf)
      .flatMap((stages) => [
        ...(part ? [{ part, stages }] : []),
        ...(key === madeOf ? [{ stages }] : []),
      ]),
  );
}

/** Makes one product in the crafter's hands, or refuses if they may not carry it. A fixture is then set down. */
export function makeProduct(actor: Thing, room: Thing, kind: string, design: Design): Thing {
  const refusal = rehearse(actor.world, () => {
    const trial = build(kind, room, design);
    return hasProperty(trial, "portable") ? whyNotCarry(actor, trial) : undefined;
  });
  if (refusal !== undefined) refuse(refusal);
  const product = build(kind, actor, design);
  const noRoom = hasProperty(product, "portable") ? undefined : product.moveTo(room);
  return noRoom === undefined ? product : refuse(noRoom);
}

function build(kind: string, holder: Thing, { options, sums, harms }: Design): Thing {
  const product = create(kind, holder, options);
  for (const [attribute, amount] of sums) {
    const total = (numberAttribute(product, attribute) ?? 0) + amount;
    // Or 0.1 and 0.2 would weigh 0.30000000000000004.
    if (amount !== 0) setAttribute(product, attribute, Number(total.toPrecision(12)));
  }
  for (const { part, stages } of harms) {
    const piece = part === undefined ? product : partAt(product, part);
    if (piece) wearDown(piece, stages);
  }
  return product;
}

/** Takes each harm as far as that stage, if the piece's material suffers it. */
function wearDown(piece: Thing | Part, stages: Record<string, number>): void {
  for (const [harm, stage] of Object.entries(stages))
    for (let reached = harmOf(piece, harm); reached < stage; reached += 1) worsen(piece, harm);
}

/** The commonest, and of equals the first. */
function mainMaterialOf(items: readonly Thing[]): string | undefined {
  const materials = items.flatMap((item) => materialOf(item) ?? []);
  const countOf = (material: string): number =>
    materials.filter((each) => each === material).length;
  return [...new Set(materials)].sort((a, b) => countOf(b) - countOf(a))[0];
}

function withPart(
  parts: Parts = {},
  [key = "", ...below]: readonly string[],
  material: string,
): Parts {
  const part = Object.hasOwn(parts, key) ? parts[key] : undefined;
  const fields =
    below.length > 0 ? { parts: withPart(part?.parts as Parts, below, material) } : { material };
  return { ...parts, [key]: { ...part, ...fields } };
}

/** Undefined if it would have to name the material of something that has none. */
function nameFrom(
  world: World,
  { name }: Recipe,
  materials: ReadonlyMap<string, string | undefined>,
): string | undefined {
  if (!name || [...name.matchAll(PLACEHOLDER)].some(([, key = ""]) => !materials.get(key)))
    return undefined;
  const filled = name.replace(PLACEHOLDER, (_, key) =>
    plainWords(world, materialLabel(materials.get(key) ?? "")),
  );
  const isEnglish = languageOf(world).locale.startsWith("en");
  return isEnglish && name.startsWith("a {") ? filled.replace(/^a (?=[aeiou])/, "an ") : filled;
}
