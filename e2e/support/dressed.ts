import { fileURLToPath } from "node:url";
import { test as base } from "./fixtures.ts";
import { serveGame } from "./serve-game.ts";

const GAME = fileURLToPath(new URL("../dressed-game", import.meta.url));

/** As the usual `test`, with the game in e2e/dressed-game. Its page has no English label to find things by. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const server = await serveGame("--game", GAME, "--limit", "linkDeadSeconds=1");
      await use(server);
      await server.kill();
    },
    { scope: "worker" },
  ],
});
