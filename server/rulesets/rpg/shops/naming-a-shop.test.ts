import { defineGame } from "hearthwild";
import basic from "hearthwild/basic";
import { goldOf } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const MARKET = `
area: t
start: market
kinds:
  bun: { is: item, attributes: { value: 1 } }
  rich-bun: { is: item, name: a bun, attributes: { value: 3 } }
  letter: { is: item, name: a letter to the baker, attributes: { value: 4 } }
rooms:
  market:
    contents:
      - { kind: npc, name: a smith, behaviors: { shop: { stock: [bun], funds: 99 } } }
      - { kind: npc, name: a baker, behaviors: { shop: { stock: [rich-bun], funds: 99 } } }
      - letter
`;

async function market() {
  const game = await startTestGame({
    game: defineGame({ name: "t", uses: [basic] }),
    yaml: MARKET,
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  await ada.type("get letter");
  return { ada, bob };
}

test.each([
  [["buy bun from the baker"], "You buy a bun for 3 gold."],
  [["buy 2 buns from smith"], "You buy a bun for 1 gold.\nYou buy a bun for 1 gold."],
  [["buy", "bun"], "Buy what?\nYou buy a bun for 1 gold."],
  [["sell letter to the baker to the baker"], "to the baker to the baker for"],
  [["sell letter to smith"], "to the baker to the smith for"],
  [["sell letter to bob"], "Bob is not open for trade."],
])("%j trades with the keeper who is named", async (lines, answer) => {
  const { ada } = await market();
  expect(await ada.type(...lines)).toContain(answer);
});

test("a sum of gold is counted out once, when its receiver is named a line later", async () => {
  const { ada, bob } = await market();
  const before = goldOf(ada.thing);
  await ada.type("give 5 gold", "bob");
  expect([goldOf(ada.thing), goldOf(bob.thing)]).toEqual([before - 5, before + 5]);
});
