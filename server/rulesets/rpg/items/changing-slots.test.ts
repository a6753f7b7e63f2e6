import { Equipped, isWorn, statOf, type Thing, Unworn, Wearable, wornBy } from "hearthwild";
import { basic } from "hearthwild/basic";
import { armor } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { goOffline } from "../../../staff/building/test-support/workshop.ts";
import { plainGame, theOne, yard } from "../../../test-support/scenes.ts";

function wardrobe(helmSlot?: string, maskSlot = "face") {
  const wearable = helmSlot ? `wearable: { slot: ${helmSlot} }, ` : "";
  return yard(
    "helm, helm, mask, boots",
    `kinds:
  helm: { is: item, name: a helm, behaviors: { ${wearable}armor: { bonus: 2 } } }
  mask: { is: item, name: a mask, behaviors: { wearable: { slot: ${maskSlot} } } }
  boots: { is: item, name: boots, behaviors: { wearable: { slot: feet } } }`,
  );
}

async function dressed(...lines: string[]) {
  const unworn: string[] = [];
  const listen = (on) => on(Unworn, ({ item }) => void unworn.push(item.name));
  const game = await startTestGame({
    game: plainGame({ uses: [basic], listen }),
    yaml: wardrobe("head"),
  });
  const ada = await game.join("Ada");
  await ada.type("get all", "wear helm", ...lines);
  return { game, ada, unworn };
}

/** It also checks that `isWorn` agrees. */
function outfit({ thing }: { thing: Thing }) {
  const worn = wornBy(thing);
  expect(thing.children.filter(isWorn)).toEqual([...worn.values()]);
  return Object.fromEntries([...worn].map(([slot, { name }]) => [slot, name]));
}

test("a worn helm follows its slot, so a second cannot be worn for twice the bonus", async () => {
  const { game, ada } = await dressed();
  const commit = vi.spyOn(game.store, "commit");
  await game.reload(wardrobe("neck"));
  expect(commit.mock.calls.flatMap(([{ things }]) => things)).toEqual([]);
  expect(ada.last("inventory")?.items[0]).toMatchObject({ worn: true, slot: "neck" });
  expect(await ada.type("wear helm")).toBe("Remove the helm first.");
  expect([outfit(ada), statOf(ada.thing, armor)]).toEqual([{ neck: "a helm" }, 12]);
});

test.each([
  ["loses its slot to what was put on there", "face"],
  ["is no longer wearable", undefined],
])("a helm that %s is only carried, offline too, until that is reversed", async (_, slot) => {
  const { game, ada } = await dressed("wear mask");
  await goOffline(game, ada);
  await game.reload(wardrobe(slot));
  await game.join("Ada");
  expect([outfit(ada), statOf(ada.thing, armor)]).toEqual([{ face: "a mask" }, 10]);
  await game.reload(wardrobe("head"));
  expect(outfit(ada)).toEqual({ head: "a helm", face: "a mask" });
  expect(statOf(ada.thing, armor)).toBe(12);
});

test("two that swap slots are both worn, and of two that move to one slot, one is", async () => {
  const { game, ada } = await dressed("wear mask");
  await game.reload(wardrobe("face", "head"));
  expect(outfit(ada)).toEqual({ face: "a helm", head: "a mask" });
  await game.reload(wardrobe("neck", "neck"));
  expect(outfit(ada)).toEqual({ neck: "a mask" });
  await game.restart();
  expect(outfit(ada)).toEqual({ neck: "a mask" });
});

test.each([
  [["remove mask"], {}],
  [["drop mask"], {}],
  [["drop helm", "get helm"], { face: "a mask" }],
  [["wear boots"], { face: "a mask", feet: "boots" }],
])("after %j, a helm that had lost its slot does not spring back", async (lines, expected) => {
  const { game, ada, unworn } = await dressed("wear mask");
  await game.reload(wardrobe("face"));
  await ada.type(...lines);
  expect(outfit(ada)).toEqual(expected);
  await game.reload(wardrobe("head"));
  expect(outfit(ada)).toEqual(expected);
  expect(Object.keys(ada.thing.require(Equipped).state.slots)).toEqual(Object.keys(expected));
  expect(unworn.filter((name) => name === "a helm")).toHaveLength(1);
});

test("a slot that a helm has left is free, and filling it leaves the helm on", async () => {
  const { game, ada } = await dressed();
  await game.reload(wardrobe("neck", "head"));
  await ada.type("wear mask");
  expect(outfit(ada)).toEqual({ neck: "a helm", head: "a mask" });
});

test("a slot that code changes reaches the client", async () => {
  const { game, ada } = await dressed("wear mask");
  await game.turn(() => theOne(game, "a mask").require(Wearable).update({ slot: "head" }));
  expect(ada.last("inventory")?.items[2]).toMatchObject({ name: "a mask", worn: false });
});
