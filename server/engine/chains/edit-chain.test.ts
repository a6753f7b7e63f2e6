import { type Binding, bind, chainOf, moveBinding, unbind } from "hearthwild";
import { expect, test } from "vitest";
import { scene, theOne, yard } from "../../test-support/scenes.ts";

const show = (text: string): Binding => ({ on: "used", call: "show", with: { text } });

async function start() {
  const events = JSON.stringify(["a", "b", "a"].map(show));
  const { game, ada } = await scene(
    yard(`{ kind: npc, name: a gong, events: ${events} }`),
    {},
    { expectErrors: true },
  );
  const heard = async () => (await ada.type("use gong")).replaceAll("\n", "");
  return { game, heard, gong: () => theOne(game, "a gong") };
}

test("one binding is inserted, moved and removed, and that is saved", async () => {
  const { game, heard, gong } = await start();
  await game.turn(() => bind(gong(), show("c"), 1));
  await game.turn(() => bind(gong(), show("d"), 99));
  expect(await heard()).toBe("acbad");
  await game.turn(() => moveBinding(gong(), "used", show("b"), 0));
  await game.turn(() => moveBinding(gong(), "used", 2, 4));
  expect(await heard()).toBe("baadc");
  await game.turn(() => unbind(gong(), "used", 1));
  await game.restart();
  await game.join("Ada");
  expect(await heard()).toBe("badc");
  await game.turn(() => unbind(gong(), "used", "show"));
  expect(await heard()).toBe("Nothing happens.");
});

test("of two alike bindings, the one that was named goes", async () => {
  const { game, heard, gong } = await start();
  await game.turn(() => unbind(gong(), "used", chainOf(gong(), "used")[2] as Binding));
  expect(await heard()).toBe("ab");
});

test.each([
  [(gong) => unbind(gong, "used", 7), /no such binding/],
  [(gong) => unbind(gong, "used", show("z")), /no such binding/],
  [(gong) => unbind(gong, "used", undefined), /no such binding/],
  [(gong) => unbind(gong, "item_offered", 0), /"accept" is the default end.*bind "stop"/],
  [(gong) => moveBinding(gong, "usde", 0, 1), /Did you mean "used"/],
  [(gong) => moveBinding(gong, "used", 0, -1), /a whole number, from 0/],
  [(gong) => bind(gong, { on: "used", call: "shwo" }), /Did you mean "show"/],
  [(gong) => bind(gong, { on: "used", call: "show" }), /`with` of "show"[\s\S]*text/],
])("a mistake names the cure, and its turn is rolled back (%#)", async (slip, cure) => {
  const { game, heard, gong } = await start();
  const turn = game.turn(() => {
    moveBinding(gong(), "used", 1, 0);
    slip(gong());
  });
  await expect(turn).rejects.toThrow(cure);
  expect(await heard()).toBe("aba");
});
