import type { Thing } from "hearthwild";
import { meets, type Need } from "../common/need.ts";
import { toolsAmong } from "../common/reach.ts";
import { Matching, type Slot } from "./matching.ts";
import type { Ingredient, Recipe } from "./recipe.ts";
import type { Supplies } from "./supplies.ts";

export interface IngredientSlot extends Slot<Thing> {
  readonly key: string;
  readonly need: Ingredient;
}

interface ToolSlot extends Slot<Thing> {
  readonly need: Need;
  readonly carried: ReadonlySet<Thing>;
}

/** How a recipe would be made from what someone has. It changes nothing. */
export interface Plan {
  readonly ingredients: readonly IngredientSlot[];
  /** The ingredients and tools that are still wanted, and how many of each. */
  readonly lacking: readonly { readonly need: Need; readonly count: number }[];
}

export interface Wishes {
  /** What the player has named, which goes in before anything else. */
  readonly named?: readonly Thing[];
  /** What `craft` would only suggest may go in too, once all that it would take has been tried. */
  readonly isBold?: boolean;
}

export function planFor(
  recipe: Recipe,
  supplies: Supplies,
  { named = [], isBold = false }: Wishes = {},
): Plan {
  const ingredients = Object.entries(recipe.ingredients).map(
    ([key, need]): IngredientSlot => ({ key, need, count: need.count, items: [] }),
  );
  const usesOf = (thing: Thing): IngredientSlot[] =>
    ingredients.filter(({ need }) => meets(thing, need));
  const chosen = new Set(named);
  const offers = new Map(named.map((thing) => [thing, usesOf(thing)]));
  for (const thing of likeFirst(supplies.pack, named)) {
    if (chosen.has(thing)) continue;
    const uses = usesOf(thing).filter(({ need }) => supplies.mayTake(thing, need));
    if (uses.length > 0) offers.set(thing, uses);
  }
  for (const thing of isBold ? supplies.pack : []) {
    const uses = usesOf(thing).filter(({ need }) => supplies.maySuggest(thing, need));
    if (!offers.has(thing)) offers.set(thing, uses);
  }

  const tools = contestedTools(recipe, supplies, (thing) => Boolean(offers.get(thing)?.length));
  const slots = [...ingredients, ...tools];
  const matching = new Matching<Thing>();
  for (const [thing, uses] of offers) {
    const asTool = tools.filter(({ carried }) => carried.has(thing));
    if (!matching.mayHaveRoom([...uses, ...asTool])) continue;
    // What the player named is a tool only if it is left over, and a veto on it is for them to hear.
    if (!chosen.has(thing))
      matching.offer(thing, supplies.isFree(thing) ? [...uses, ...asTool] : asTool);
    else if (!matching.offer(thing, uses)) matching.offer(thing, asTool);
  }
  const lacking = slots.map(({ need, count, items }) => ({ need, count: count - items.length }));
  return { ingredients, lacking: lacking.filter(({ count }) => count > 0) };
}

export function usedIn({ ingredients }: Plan): Thing[] {
  return ingredients.flatMap(({ items }) => items);
}

/** The tools for which there is nothing but what might be an ingredient. One flint cannot be both. */
function contestedTools(
  recipe: Recipe,
  { actor, pack, surroundings }: Supplies,
  mightGoIn: (thing: Thing) => boolean,
): ToolSlot[] {
  return recipe.tools.flatMap((need) => {
    const carried = toolsAmong(actor, pack, need);
    if (!carried.every(mightGoIn) || toolsAmong(actor, surroundings, need).length > 0) return [];
    return { need, carried: new Set(carried), count: 1, items: [] };
  });
}

/** Who names one wolf pelt of the two that are needed would like the other to match. */
function likeFirst(things: readonly Thing[], named: readonly Thing[]): Thing[] {
  const kinds = new Set(named.map(({ kind }) => kind));
  return things.toSorted((a, b) => Number(kinds.has(b.kind)) - Number(kinds.has(a.kind)));
}
