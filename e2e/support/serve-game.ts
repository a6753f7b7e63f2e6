import { fileURLToPath } from "node:url";
import { ServerProcess } from "../../server/cli/test-support/server-process.ts";
import { freshEmbedded } from "../../server/storage/test-support/databases.ts";

const GAME = fileURLToPath(new URL("../game", import.meta.url));

/** The built server, running the game in e2e/game. */
export async function serveGame(...flags: string[]) {
  return ServerProcess.start({
    ...(await freshEmbedded()),
    world: `${GAME}/world`,
    flags: ["--game", GAME, "--no-rate-limits", ...flags],
  });
}
