import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { examplesIn } from "../../../staff/building/test-support/help-examples.ts";
import { succeed } from "../../../staff/building/test-support/workshop.ts";

async function builder() {
  const game = await startTestGame({ game: basic });
  return game.join("Bea", { role: "builder" });
}

test("`help building` leads to a shopkeeper who talks and trades", async () => {
  const bea = await builder();
  expect(await succeed(bea, ...examplesIn(await bea.type("help building")))).toMatch(/plum pie.*3/);
  expect(await bea.type("south", "north")).toContain("Marta says to you");
});

test("a shop that has already opened takes a builder's changes, and their undoing", async () => {
  const bea = await builder();
  await succeed(bea, "@area new Den", "@kind pie food", "@set kind pie value = 3");
  await succeed(bea, "@kind baker npc", "@bind kind baker arriving shopkeeper", "@create baker");
  await bea.type("list");
  expect(await succeed(bea, "@set kind baker shop = {stock: [pie], markup: 2}", "list")).toMatch(
    /pie.*6/,
  );
  await succeed(bea, "@undo");
  expect(await bea.type("@examine baker")).not.toContain("stock");
});

test("@examine shows each modifier of a stat", async () => {
  const bea = await builder();
  await succeed(bea, "@area new Den", "@create npc a guard", "@set guard combatant.armor = 12");
  await succeed(
    bea,
    "@kind vest armor a vest",
    "@set kind vest armor.bonus = 2",
    "@create vest on guard",
  );
  expect(await bea.type("@examine guard")).toMatch(/Modifiers of armor: 12 → 14 \(.*vest\)/);
});
