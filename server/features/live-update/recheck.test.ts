import { expect, test, vi } from "vitest";
import { onTheRoad, road } from "../areas/test-support/road.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { Outlines } from "../blueprint/outlines.ts";

const RULE = "constraints: [{ rule: it is not wood, require: { not: { material: wood } } }]";

function world(coin = "{ is: item, name: a coin }") {
  return road({
    a: { top: `kinds: { coin: ${coin} }` },
    b: { rooms: { 5: "contents: [a/coin]" } },
    c: { top: `kinds: { token: { is: a/coin, ${RULE} } }` },
    d: { rooms: { 5: "contents: [c/token]" } },
  });
}

/** Each area counts as so large that one turn may not compile it. */
async function inHugeWorld() {
  const { game } = await onTheRoad(world());
  const root = await game.join("Root", { role: "admin" });
  vi.spyOn(blueprintOf(game.world).outlines, "sizeOf").mockImplementation(
    (areas) => [...areas].length * 1e6,
  );
  return { game, root };
}

test("an edit that breaks an area far away is refused", async () => {
  const { game } = await onTheRoad(world());
  const root = await game.join("Root", { role: "admin" });
  expect(await root.type("@set kind coin material = wood")).toContain("it is not wood");
  expect(await root.type("@history")).toContain("nothing yet");
});

test("one that reaches too many areas holds at once, and what it breaks is reported afterwards", async () => {
  const { game, root } = await inHugeWorld();
  expect(await root.type("@set kind coin material = wood")).toMatch(
    /broken the room d\/r5.*it is not wood/,
  );
  await root.type("@undo");
  expect(await game.turn(() => game.room("d/r5").children.at(-1).name)).toBe("a coin");
});

test("the outlines catch up with such an edit", async () => {
  const { game, root } = await inHugeWorld();
  await root.type("@set kind coin contents = [item]");
  await game.restart();
  expect(blueprintOf(game.world).outlines.things).toBe(4);
});

test("what so many areas use can be neither destroyed nor given a new key", async () => {
  const { root } = await inHugeWorld();
  expect(await root.type("@destroy kind coin")).toContain("still needed");
  expect(await root.type("@rekey kind coin penny")).toContain("Rename it in the world files");
});

test("a reload that reaches too many is checked whole", async () => {
  const { game } = await onTheRoad(world());
  const sizes = vi
    .spyOn(Outlines.prototype, "sizeOf")
    .mockImplementation((areas) => ([...areas].length > 1 ? 1e6 : 0));
  expect(await game.reload(world("{ is: item, name: a coin, material: wood }"))).toMatch(
    /d\.yaml:10:.*it is not wood/,
  );
  sizes.mockRestore();
});
