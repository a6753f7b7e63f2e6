import { existsSync } from "node:fs";
import path from "node:path";
import type { Jiti } from "jiti";
import { SettingError } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Game, isGame } from "./game.ts";
import { stampCode } from "./stamp-code.ts";

const ENTRY_FILES = ["game.ts", "game.js", "game.mjs"];

export function isGameFolder(dir: string): boolean {
  return entryOf(dir) !== undefined;
}

/** Loads a game, TypeScript and all. Its imports of `entryPoints` get the running engine, wherever the folder is. */
export async function loadGameFolder(
  dir: string,
  entryPoints: Record<string, unknown>,
): Promise<Game> {
  const entry = entryOf(dir);
  if (!entry)
    throw new SettingError(
      "GAME_MISSING",
      `There is no game.ts in ${dir}.`,
      ({ game }) => `Give ${game} a folder that has one, or the name of a built-in game.`,
    );
  const importer = await gameImporter(entryPoints);
  const earlier = new Set(Object.keys(importer.cache));
  const game = await importer.import(entry, { default: true }).catch((error: unknown) => {
    throw error instanceof SetupError ? error : unloadable(path.dirname(entry), error);
  });
  if (!isGame(game))
    throw new SetupError(
      "GAME_EXPORT",
      `${entry} does not export a game.`,
      "End it with `export default defineGame({ … })`.",
    );
  const imported = Object.keys(importer.cache).filter((file) => !earlier.has(file));
  return { ...game, codeStamp: await stampCode(path.dirname(entry), imported) };
}

export async function gameImporter(entryPoints: Record<string, unknown>): Promise<Jiti> {
  // A built-in game does without it.
  const { createJiti } = await import("jiti");
  return createJiti(import.meta.url, { virtualModules: entryPoints, fsCache: false });
}

/** Of the stack, an author needs only the line in their own code. */
function unloadable(dir: string, error: unknown): SetupError {
  const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
  const frame = stack
    .split("\n")
    .find((line) => /^\s+at /.test(line) && line.includes(dir) && !line.includes("node_modules"));
  return new SetupError(
    "GAME_BROKEN",
    `The game in ${dir} could not be loaded: ${message}${frame ? `\n${frame}` : ""}\n`,
    "Fix that, and try again.",
  );
}

function entryOf(dir: string): string | undefined {
  return ENTRY_FILES.map((name) => path.resolve(dir, name)).find(existsSync);
}
