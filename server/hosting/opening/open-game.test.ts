import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { describe, expect, test, vi } from "vitest";
import { fileSetOf } from "../../content/file-set.ts";
import { WriterReplacedError } from "../../engine/core/store.ts";
import { startRoom } from "../../features/blueprint/current-blueprint.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { silentLog } from "../../storage/test-support/databases.ts";
import { plainGame, scene, storedRows } from "../../test-support/scenes.ts";
import { startTestGame } from "../../testing/index.ts";
import { DEFAULT_LIMITS } from "../limits/limits.ts";
import { openCopy } from "./open-copy.ts";
import { DATA_FORMAT, DataFormat } from "./upgrades/data-format.ts";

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

describe("a start that would shelve", () => {
  const world = (start: string, ...rooms: string[]) =>
    `{ area: a, start: ${start}, rooms: { ${rooms.map((room) => `${room}: {}`).join(", ")} } }`;

  async function startOn(text: string, replaceGame = false) {
    const { game } = await scene(world("hall", "hall", "b", "c", "d"));
    const scanFiles = async () => fileSetOf("world", [{ file: "a.yaml", text }]);
    const options = { game: plainGame(), limits: DEFAULT_LIMITS, log: silentLog, scanFiles };
    return openCopy(game.store, { ...options, replaceGame });
  }

  test("the start room and most others is refused, unless that is asked for", async () => {
    await expect(startOn(world("d", "d"))).rejects.toThrow(/3 of its 4 rooms.*--replace-game/);
    expect(startRoom((await startOn(world("d", "d"), true)).world).origin).toBe("a/d");
  });

  test.each([
    ["half of the rooms", world("c", "c", "d")],
    ["all but the start room", world("hall", "hall")],
    [
      "nothing, since its area is renamed",
      world("hall", "hall", "b", "c", "d").replace("a,", "z, was: a,"),
    ],
  ])("%s goes ahead", async (_, text) => {
    await expect(startOn(text)).resolves.toBeDefined();
  });
});

test("data of a newer format is refused", async () => {
  const { game } = await scene();
  await game.turn((world) => world.records(DataFormat).set("format", DATA_FORMAT + 1));
  await expect(game.restart()).rejects.toMatchObject({ code: "DATA_TOO_NEW" });
});
