import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { describe, expect, test, vi } from "vitest";
import { WriterReplacedError } from "../../engine/core/store.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { scene, storedRows } from "../../test-support/scenes.ts";
import { startTestGame } from "../../testing/index.ts";

test("a server that is replaced while it starts says so, and does not hang", async () => {
  const store = new MemoryStore();
  vi.spyOn(store, "commit").mockRejectedValue(new WriterReplacedError());
  await expect(startTestGame({ game: basic, store })).rejects.toThrow(WriterReplacedError);
});

describe("a start with another game", () => {
  const other = defineGame({ name: "other", uses: [basic] });
  const ELSEWHERE = "{ area: moon, start: crater, rooms: { crater: { name: A Crater } } }";

  test("and none of the stored areas is refused, and changes nothing", async () => {
    const { game } = await scene();
    const before = storedRows(game);
    await expect(game.restart({ game: other, yaml: ELSEWHERE })).rejects.toThrow(
      /holds the game "plain", and "other" has none of its areas/,
    );
    expect(storedRows(game)).toEqual(before);
  });

  test("on the same areas goes ahead, and the data is then that game's", async () => {
    const { game, ada } = await scene();
    await game.restart({ game: other });
    await game.restart({ yaml: ELSEWHERE });
    expect(await ada.type("look")).toContain("A Crater");
  });
});
