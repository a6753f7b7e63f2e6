import { readWorld } from "../content/read-world.ts";
import { type Host, runHost } from "./host.ts";
import { type GameOptions, openGame } from "./open-game.ts";

const COMMIT_SPACING_MS = 20;

export type HostOptions = Omit<GameOptions, "readFiles" | "commitSpacingMs" | "clock"> & {
  readonly worldDir: string;
};

/** Opens a game on the system's clock and on world files, and sets it going. */
export async function startHost({ worldDir, ...options }: HostOptions): Promise<Host> {
  const readFiles: GameOptions["readFiles"] = (rules) =>
    readWorld(rules, worldDir, options.limits.worldFileBytes, options.limits);
  return runHost(
    await openGame({ ...options, readFiles, commitSpacingMs: COMMIT_SPACING_MS, clock: Date }),
  );
}
