import { readWorld } from "../content/read-world.ts";
import { type Host, runHost } from "./host.ts";
import { type OpenOptions, openGame } from "./opening/open-game.ts";
import type { Pace } from "./turns/turn-runner.ts";

const PACE: Pace = { commitSpacingMs: 20, sliceMs: 4 };

export type StartHostOptions = Omit<OpenOptions, "readFiles" | "pace" | "clock"> & {
  readonly worldDir: string;
};

/** Opens a game on the system's clock and on world files, and sets it going. */
export async function startHost({ worldDir, ...options }: StartHostOptions): Promise<Host> {
  const readFiles: OpenOptions["readFiles"] = (rules) => readWorld(rules, worldDir, options.limits);
  return runHost(await openGame({ ...options, readFiles, pace: PACE, clock: Date }));
}
