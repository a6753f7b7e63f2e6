import { expect, test } from "vitest";
import { scene } from "../../test-support/scenes.ts";
import { MOST_HELD, MOST_HELD_FROM_ONE } from "./held-tells.ts";

async function withBobAway(...lastLines: string[]) {
  const { game, ada } = await scene();
  const bob = await game.join("Bob");
  await bob.type(...lastLines);
  await bob.disconnect();
  return { game, ada, comeBack: async () => (await game.join("Bob")).read() };
}

test("tells to someone link-dead come once on their return, in order, and can be answered", async () => {
  const { game, ada, comeBack } = await withBobAway("tell ada hello");
  expect(await ada.type("tell bob one")).toBe(
    'You tell Bob, "one"\nBob has lost their connection, and will get that when they next play.',
  );
  await ada.type("reply two");
  await game.tick(2);
  const bob = await game.join("Bob");
  expect(bob.read()).toMatch(
    /While you were away:\nAda tells you, "one" \(2s ago\)\nAda tells you, "two" \(2s ago\)$/,
  );
  expect(bob.last("text")?.channel).toBe("tell");
  expect(await bob.type("reply back")).toBe('You tell Ada, "back"');
  await bob.disconnect();
  expect(await comeBack()).not.toContain("tells you");
});

test("they outlast the character's leaving the world, and a restart", async () => {
  const { game, ada, comeBack } = await withBobAway();
  await ada.type("tell bob one");
  await game.tick(240);
  expect(await ada.type("tell bob two")).toBe("Nobody by that name is playing.");
  await game.restart();
  expect(await comeBack()).toMatch(/away:\nAda tells you, "one" \(4m ago\)$/);
});

test("nothing is kept from someone who is ignored", async () => {
  const { ada, comeBack } = await withBobAway("ignore ada");
  expect(await ada.type("tell bob one")).toBe("Bob is not listening to you.");
  expect(await comeBack()).not.toContain("tells you");
});

test("one teller cannot take all the room, and a tell that is not kept is refused", async () => {
  const { game, comeBack } = await withBobAway();
  const kept = [];
  for (const name of ["Cyd", "Dot", "Eve", "Fay", "Gus", "Hal"]) {
    const teller = await game.join(name);
    const told = await teller.type(...Array(MOST_HELD_FROM_ONE + 1).fill("tell bob hi"));
    expect(told).toMatch(/That one was not sent\.$/);
    kept.push(told.match(/You tell Bob/g)?.length ?? 0);
  }
  expect(kept).toEqual([10, 10, 10, 10, 10, 0]);
  expect((await comeBack()).match(/tells you/g)).toHaveLength(MOST_HELD);
});
