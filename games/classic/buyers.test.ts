import { readdirSync, readFileSync } from "node:fs";
import { create, numberAttribute } from "hearthwild";
import { Shop } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bidFor } from "../../server/rulesets/rpg/shops/shop.ts";
import classic from "./game.ts";

const game = await startTestGame({ game: classic });
const WORLD = new URL("world/", import.meta.url);

function concreteKinds() {
  return readdirSync(WORLD, { recursive: true })
    .filter((path) => path.endsWith(".yaml"))
    .map((path) => parse(readFileSync(new URL(path, WORLD), "utf8")))
    .flatMap(({ area, kinds = {} }) =>
      Object.keys(kinds).flatMap((key) => (kinds[key].abstract ? [] : `${area}/${key}`)),
    );
}

test("every kind and every placed Thing that has a value has a buyer in town", async () => {
  const placed = [...game.world.things.loaded()];
  const shops = placed.flatMap((thing) => thing.find(Shop) ?? []);
  const made = await game.turn(() =>
    concreteKinds().map((kind) => create(kind, game.room("town/bakehouse"))),
  );
  const valuables = [...placed, ...made].filter((thing) => numberAttribute(thing, "value") > 0);
  expect(valuables.length).toBeGreaterThan(50);
  const unwanted = valuables.filter((item) => shops.every((shop) => bidFor(shop, item) === 0));
  expect(unwanted.map(({ name }) => name)).toEqual([]);
});

test("the shopkeepers say who buys pelts and finds, and do", async () => {
  const ada = await game.join("Ada");
  await game.turn(() => ["wolf-pelt", "garnet"].map((kind) => create(`wilds/${kind}`, ada.thing)));
  expect(await ada.type("east", "north", "sell garnet")).toMatch(/Pelts go to.*for 27 gold/s);
  expect(await ada.type("south", "east", "north", "sell pelt")).toMatch(/buy pelts.*for 7 gold/s);
});
