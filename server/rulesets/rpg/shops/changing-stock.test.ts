import { create } from "hearthwild";
import { basic } from "hearthwild/basic";
import { Shop } from "hearthwild/rpg";
import { startTestGame, type TestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { succeed } from "../../../staff/building/test-support/workshop.ts";
import { changes } from "../../../storage/test-support/rows.ts";
import { namesIn, storedRows, theOne, yard } from "../../../test-support/scenes.ts";
import { Stocked } from "./shop.ts";

const market = (stock?: string, { ofKind = "", placed = "" } = {}) =>
  yard(
    `{ kind: trader, contents: [${placed}] }`,
    `kinds:
  bun: { is: item, name: a bun, attributes: { value: 1 } }
  pie: { is: item, name: a pie, attributes: { value: 2 } }
  trader:
    is: npc
    name: a trader
    contents: [${ofKind}]
    behaviors: { ${stock === undefined ? "" : `shop: { stock: [${stock}] }`} }`,
  );

async function opened(yaml = market("bun, pie")) {
  const game = await startTestGame({ game: basic, yaml });
  const ada = await game.join("Ada", { role: "admin" });
  await ada.type("list");
  return { game, ada, wares: () => namesIn(theOne(game, "a trader")).sort() };
}

/** Restarts on the same Things as release 0.1.0 stored them, with no record of who made or held what. */
async function restartFromFirstRelease(game: TestGame) {
  const things = storedRows(game).map(({ own: { custody: _custody, ...own }, ...row }) => ({
    ...row,
    own,
    behaviors: row.behaviors
      .filter(({ name }) => name !== Stocked.name)
      .map((stored) => {
        if (stored.name !== Shop.name) return stored;
        const { marksStock: _marksStock, ...state } = stored.state ?? {};
        return { ...stored, state, own: stored.own?.filter((field) => field !== "marksStock") };
      }),
  }));
  await game.store.commit(changes({ things }));
  await game.restart();
}

test("a ware goes when a builder undoes the stock that it was made from", async () => {
  const { ada, wares } = await opened(market("bun"));
  expect(await succeed(ada, "@set trader stock = [bun, pie]", "list")).toContain("a pie, 2 gold");
  await succeed(ada, "@undo");
  expect(wares()).toEqual(["a bun"]);
  expect(await ada.type("buy pie")).toBe("There is no pie for sale.");
  expect(await succeed(ada, "@redo", "list")).toContain("a pie, 2 gold");
});

test.each(["reload", "restart"])("so it does when a file drops it, at a %s", async (how) => {
  const { game, wares } = await opened();
  const apply = (yaml: string) => (how === "reload" ? game.reload(yaml) : game.restart({ yaml }));
  await apply(market("bun"));
  expect(wares()).toEqual(["a bun"]);
  await apply(market());
  expect(wares()).toEqual([]);
});

test.each(["sell pie", "give pie to trader"])("one that came back by `%s` stays", async (line) => {
  const { game, ada, wares } = await opened();
  const pie = theOne(game, "a pie");
  await ada.type("buy pie", "list", line);
  expect(wares()).toEqual(["a bun", "a pie", "a pie"]);
  await game.restart({ yaml: market("bun") });
  expect(theOne(game, "a pie").id).toBe(pie.id);
  expect(await ada.type("list")).toContain("a pie");
});

test("so does one that code gave the keeper", async () => {
  const { game, wares } = await opened(market("bun"));
  await game.turn(() => create("t/pie", theOne(game, "a trader")));
  for (const stock of ["bun, pie", "bun"]) await game.reload(market(stock));
  expect(wares()).toEqual(["a bun", "a pie"]);
});

test.each([{ ofKind: "pie" }, { placed: "pie" }])(
  "a shop of the first release adopts its stock, but not what is authored as %j",
  async (authored) => {
    const { game, wares } = await opened(market("bun, pie", authored));
    await restartFromFirstRelease(game);
    await game.restart({ yaml: market("", authored) });
    expect(wares()).toEqual(["a pie"]);
  },
);

test.each([
  [["buy pie", "sell pie"], 1],
  [["buy pie", "list", "sell pie"], 1],
  [["buy pie", "list", "give pie to trader"], 2],
])("nor, after %j, what may have been a player's", async (lines, pies) => {
  const { game, ada, wares } = await opened();
  const pie = theOne(game, "a pie");
  await ada.type(...lines);
  await restartFromFirstRelease(game);
  await game.reload(market(""));
  expect(wares()).toEqual(Array(pies).fill("a pie"));
  expect(game.world.things.find(pie.id)).toBeDefined();
});

test("a ware outlives a turn in which its kind is renamed in the stock first", async () => {
  const { game } = await opened(market("pie"));
  const [trader, ware] = [theOne(game, "a trader"), theOne(game, "a pie")];
  await game.turn(({ things }) => {
    trader.require(Shop).update({ stock: ["t/bun"] });
    things.retemplate(ware, create("t/bun", game.room("t/yard")).template);
  });
  expect(trader.children).toEqual([ware]);
});
