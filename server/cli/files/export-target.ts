import { existsSync, realpathSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Source } from "../../content/read-sources.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { ChosenGame } from "../../serving/games/find-game.ts";
import { reasonOf } from "../../storage/sql/database.ts";
import { asArgument } from "../output/print.ts";
import { writeTogether } from "./write-together.ts";

/** Inside a world folder, an export would define everything twice. Around one, new areas would lie outside it. */
export function refuseOverlap(dir: string, { game, worldDir }: ChosenGame): void {
  if (isSamePlace(dir, worldDir)) return;
  const cure = `To update the world's own files, export to ${asArgument(worldDir)}. Or name a folder elsewhere.`;
  const isInside = (world: string): boolean => holds(world, dir) && !isSamePlace(world, dir);
  if (isInside(worldDir) || isInside(game.worldDir))
    throw wouldSpoil(`${dir} lies inside a world folder`, cure);
  if (holds(dir, worldDir)) throw wouldSpoil(`${dir} has the world's files inside it`, cure);
}

export function isSamePlace(one: string, other: string): boolean {
  return realPlace(one) === realPlace(other);
}

export async function namesIn(dir: string): Promise<string[]> {
  return readdir(dir).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "ENOENT") return [];
    const problem = `${dir} cannot be used as a folder (${code}).`;
    throw new SetupError("EXPORT_FOLDER_UNUSABLE", problem, "Name another.");
  });
}

/** Writes through links, so that they stay links. A deleted link leaves its target, which others may use. */
export async function saveExport(
  dir: string,
  files: Iterable<Source>,
  deleted: readonly string[] = [],
): Promise<void> {
  try {
    if (!existsSync(dir)) await mkdir(dir, { recursive: true });
    await writeTogether(".", byRealPlace(files), deleted);
  } catch (error) {
    throw new SetupError(
      "EXPORT_NOT_WRITTEN",
      `The export could not be written to ${dir} (${reasonOf(error)}).`,
      "Check its permissions and the free space.",
    );
  }
}

export function wouldSpoil(
  problem: string,
  cure = "Export to a new folder elsewhere.",
): SetupError {
  return new SetupError("EXPORT_WOULD_SPOIL", `${problem}, so nothing was written.`, cure);
}

function* byRealPlace(files: Iterable<Source>): Generator<[string, string]> {
  for (const { file, text } of files) yield [realPlace(file), text];
}

/** Whether a path is that folder, or lies in it. */
function holds(folder: string, path: string): boolean {
  return join(realPlace(path), sep).startsWith(join(realPlace(folder), sep));
}

/** Through any links, also for a folder that is not made yet. */
function realPlace(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole) || dirname(whole) === whole) return realpathSync(whole);
  return join(realPlace(dirname(whole)), basename(whole));
}
