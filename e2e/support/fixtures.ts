import { test as base, expect } from "@playwright/test";
import { Bot } from "../../server/cli/test-support/bot.ts";
import type { ServerProcess } from "../../server/cli/test-support/server-process.ts";
import { GamePage } from "../pages/game-page.ts";
import { collectFaults } from "./faults.ts";
import { serveGame } from "./serve-game.ts";
import { Wire } from "./wire.ts";

interface Fixtures {
  /** The page, not yet opened. The test fails if it throws, or breaks its security policy. */
  game: GamePage;
  /** The page, with a new character in the first room. */
  player: GamePage;
  /** A tap on the page's connection. Name it before `player`, so that it is there when the page opens. */
  wire: Wire;
  /** Another new character, on a bare socket. */
  friend: Bot & { name: string };
}

interface WorkerFixtures {
  server: ServerProcess;
  /** A name that nobody on the server has. */
  newName: () => string;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      // With a short grace, earlier tests' characters do not pile up.
      const server = await serveGame("--limit", "linkDeadSeconds=1", "--telnet-port", "0");
      await use(server);
      await server.kill();
    },
    { scope: "worker" },
  ],
  newName: [
    async ({ server: _ }, use) => {
      const starts = ["Al", "Bren", "Cor", "Dun", "El", "Fen", "Gar", "Hal", "Is", "Jor", "Kes"];
      const ends = ["wyn", "ric", "mar", "dis", "eth", "olf", "ina", "ard", "ley", "und"];
      const names = ends.flatMap((end) => starts.map((start) => start + end));
      await use(() => names.shift() ?? "");
    },
    { scope: "worker" },
  ],
  baseURL: async ({ server }, use) => {
    await use(server.url);
    await fetch(`${server.url}/game/dispel`, { method: "POST" });
  },
  game: async ({ page }, use) => {
    const faults: string[] = [];
    collectFaults(page, faults);
    await use(new GamePage(page));
    expect(faults).toEqual([]);
  },
  wire: async ({ page }, use) => use(await Wire.tap(page)),
  player: async ({ game, newName }, use) => {
    await game.open();
    await game.signUp(newName());
    await use(game);
  },
  friend: async ({ server, newName }, use) => {
    const name = newName();
    const bot = await Bot.signUp(server.url, name);
    await use(Object.assign(bot, { name }));
    await bot.close();
  },
});

export { expect };
