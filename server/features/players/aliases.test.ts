import { expect, test, vi } from "vitest";
import { scene } from "../../test-support/scenes.ts";

test("aliases are not written with a move, and outlast a restart", async () => {
  const { game, ada } = await scene();
  const words = "la ".repeat(300).trim();
  await ada.type(...Array.from({ length: 100 }, (_, n) => `alias a${n} say ${n} ${words}`));
  const commit = vi.spyOn(game.store, "commit");
  await ada.type("up");
  expect(commit).toHaveBeenCalled();
  expect(JSON.stringify(commit.mock.calls)).not.toContain(words);
  await game.restart();
  expect(await ada.type("a99")).toBe(`You say, "99 ${words}"`);
});

test("someone who has no aliases costs no load", async () => {
  const { game, ada } = await scene();
  await ada.type("alias greet say hi", "unalias greet");
  await game.restart();
  const read = vi.spyOn(game.store, "readRecord");
  expect(await ada.type("greet", "alias")).toContain("You have no aliases.");
  expect(read).not.toHaveBeenCalled();
});
