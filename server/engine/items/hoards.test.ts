import { expect, test, vi } from "vitest";
import { Thing } from "../core/thing.ts";
import { scene, yard } from "../test-support/scenes.ts";

const hoard = (count: number) =>
  yard(`{ kind: coin, count: ${count} }`, "kinds: { coin: { is: item, name: a copper coin } }");

/** Work is counted in looks at a Thing's name or session, which a busy machine does not change. */
async function workFor(coins: number, line: string) {
  const { ada } = await scene(hoard(coins));
  const spies = [
    vi.spyOn(Thing.prototype, "name", "get"),
    vi.spyOn(Thing.prototype, "session", "get"),
  ];
  await ada.type(line);
  const looks = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  vi.restoreAllMocks();
  return looks;
}

test("taking four times the coins is about four times the work", async () => {
  expect(await workFor(200, "get all")).toBeLessThan(5 * (await workFor(50, "get all")));
});

test("a word typed a thousand times costs what it does once", async () => {
  expect(await workFor(20, `get ${"c ".repeat(1000)}x`)).toBe(await workFor(20, "get c x"));
});

test("among a hoard, those present hear, through a rollback, and those elsewhere do not", async () => {
  const { game, ada } = await scene(`${hoard(20)}    exits: { up: loft }\n  loft: { name: Loft }`);
  const [bob, cyd] = [await game.join("Bob"), await game.join("Cyd")];
  await cyd.type("up");
  const undone = game.turn(() => {
    bob.thing.change({ session: undefined });
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await ada.type("get coin");
  expect(bob.read()).toContain("Ada takes a copper coin.");
  expect(cyd.read()).toBe("");
});
