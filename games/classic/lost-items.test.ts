import { create, move, setFlag } from "hearthwild";
import { addGold } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { named } from "../../server/test-support/scenes.ts";
import classic from "./game.ts";

const game = await startTestGame({ game: classic });

test.each([
  ["Ada", "the postmistress", "talk to postmistress", "a yellowed letter", "put letter in crate"],
  ["Bob", "Captain Stroud", "ask captain for key", "a hatch key", "drop key"],
])(
  "%s loses what %s gave, again and again, and there is only one",
  async (name, giver, ask, item, lose) => {
    const player = await game.join(name);
    await game.turn(() => {
      setFlag(player.thing, "goose/done");
      addGold(player.thing, 100);
      const room = named(game, giver)[0].parent;
      create("fixture", room, { name: "a crate", behaviors: { container: {} } });
      move(player.thing, room);
    });
    for (let round = 0; round < 5; round += 1) await player.type(ask, lose);
    await player.type(ask);
    expect(named(game, item).map(({ parent }) => parent)).toEqual([player.thing]);
  },
);

test.each([
  ["Cyd", "hatch-key", "key"],
  ["Dot", "letter", "letter"],
  ["Eve", "padded-hat", "hat"],
])("the captain, who takes gifts, leaves %s their %s", async (name, kind, word) => {
  const player = await game.join(name);
  await player.type("west", "west", "north");
  const item = await game.turn(() => create(`town/${kind}`, player.thing));
  expect(await player.type(`give ${word} to captain`)).not.toContain("Thank you");
  expect(item.parent).toBe(player.thing);
  expect(await player.type("give 1 gold to captain")).toContain("Thank you");
});

test("a dropped letter can be picked up again", async () => {
  const fay = await game.join("Fay");
  expect(await fay.type("south", "south", "east", "drop letter", "get letter")).toMatch(
    /You take a yellowed letter\.$/,
  );
});
