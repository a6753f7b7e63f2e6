import { create, definitionsIn, rehearse } from "hearthwild";
import { armsOf, Shop } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { geographyOf } from "../../server/features/frontier/geography.ts";
import { meets } from "../../server/kits/crafting/common/need.ts";
import { designFor, makeProduct } from "../../server/kits/crafting/craft/product.ts";
import { Recipes } from "../../server/kits/crafting/craft/recipe.ts";
import { Foraging } from "../../server/kits/crafting/forage/ground.ts";
import { bidFor } from "../../server/rulesets/rpg/shops/shop.ts";
import classic from "./game.ts";

const game = await startTestGame({ game: classic });
const ada = await game.join("Ada");
const recipes = [...definitionsIn(game.world, Recipes)];
const grounds = [...definitionsIn(game.world, Foraging).values()];
const shops = [...game.world.things.loaded()].flatMap((thing) => thing.find(Shop) ?? []);

/** Makes all that can be made from some goods, each with what it cost, and from what that makes, with any tools. */
function craftFrom(goods) {
  const [all, made] = [[...goods], new Map()];
  const room = ada.thing.parent;
  for (let round = 0; round < 3; round += 1)
    for (const [key, recipe] of recipes) {
      const needs = Object.entries(recipe.ingredients);
      // For each need, the item that loses the least: its cost, less any of its worth that passes on.
      const loss = ({ item, cost }) => cost - (recipe.sums.includes("value") ? bestBid(item) : 0);
      const picks = needs.map(
        ([, need]) =>
          all.filter(({ item }) => meets(item, need)).sort((a, b) => loss(a) - loss(b))[0],
      );
      if (picks.includes(undefined)) continue;
      const ingredients = needs.map(([key, need], at) => ({
        key,
        need,
        items: Array(need.count).fill(picks[at].item),
      }));
      const item = makeProduct(
        ada.thing,
        room,
        recipe.makes,
        designFor(game.world, recipe, { ingredients }),
      );
      const cost =
        needs.reduce((sum, [, need], at) => sum + need.count * picks[at].cost, 0) / recipe.count;
      item.placeIn(room);
      all.push({ item, cost });
      made.set(key, Math.max(made.get(key) ?? -Infinity, bestBid(item) - cost));
    }
  return made;
}

function bestBid(item) {
  return Math.max(...shops.map((shop) => bidFor(shop, item)));
}

/** By recipe, the most that it gains for someone who pays the least that any shop can ever ask. */
function gainsWith(kinds) {
  const goods = () =>
    kinds
      .map((kind) => create(kind, ada.thing.parent))
      .map((item) => ({ item, cost: Math.max(1, bestBid(item)) }));
  return game.turn((world) => rehearse(world, () => craftFrom(goods())));
}

test("no loop of buying, crafting and selling makes gold, even at the best of discounts", async () => {
  const stock = shops.flatMap(({ state }) => state.stock);
  const gains = await gainsWith(stock);
  expect(gains.has("town/bread-pudding")).toBe(true);
  expect([...gains].filter(([, gain]) => gain > 0)).toEqual([]);
  // The search would find one.
  expect((await gainsWith([...stock, "wilds/iron-ore"])).get("town/ingot")).toBeGreaterThan(0);
});

test("every biome that can be walked yields something, and every recipe can be made from what is found", async () => {
  const plain = grounds.filter(({ finds }) =>
    finds.some((find) => find.kind && !find.if && !find.beyond && find.tools.length === 0),
  );
  const covered = plain.flatMap(({ terrain }) => terrain);
  const walked = geographyOf(game.world).biomes.all.filter(({ blocks }) => !blocks);
  expect(
    walked.map(({ terrain }) => terrain).filter((terrain) => !covered.includes(terrain)),
  ).toEqual([]);

  const found = grounds.flatMap(({ finds }) => finds.flatMap(({ kind }) => kind ?? []));
  const gains = await gainsWith([...new Set(found), "wilds/bear-pelt", "town/bun"]);
  expect(recipes.map(([key]) => key).filter((key) => !gains.has(key))).toEqual([]);
});

test("a newcomer makes a knife just outside a gate, and learns at the forge to make a sword", async () => {
  await ada.type("east", "east", "east", "east", "east");
  for (const fraction of [0.1, 0.1, 0.4, 0.9]) {
    game.fixDice(fraction);
    await ada.type("forage");
  }
  expect(await ada.type("recipes")).toMatch(
    /^You can make a length of cord, a knife and a torch\./,
  );
  expect(await ada.type("craft knife")).toMatch(/You make a flint knife/);

  await ada.type("west", "west", "west", "west", "north");
  const stuff = ["iron-ore", "iron-ore", "iron-ore", "iron-ore", "hare-pelt"];
  await game.turn(() => stuff.map((kind) => create(`wilds/${kind}`, ada.thing)));
  expect(await ada.type("craft ingot", "craft ingot", "craft sword")).toMatch(
    /an iron ingot.*don't know how/s,
  );
  await ada.type("ask tack about forge", "craft sword", "wield it");
  expect(armsOf(ada.thing).damage).toBe("1d8+1");
});
