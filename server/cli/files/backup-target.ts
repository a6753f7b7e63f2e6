import { createReadStream, statSync } from "node:fs";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { type Moment, Moments } from "../../engine/core/world.ts";
import { storedMoment } from "../../hosting/opening/open-game.ts";
import { type Backup, readBackup } from "../../storage/backup/backup-file.ts";

// Typed in the wrong folder, `backup` finds another game, or another world of the same game.

/** Only an earlier backup of this game may be replaced. @returns the seed of the world in it. */
export async function inspectTarget(path: string, game: string): Promise<number | undefined> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const bytes = createReadStream(path);
  try {
    const earlier = await readBackup(path, bytes);
    if (earlier.label.game === game) return await seedIn(earlier);
    throw refusal(
      `${path} is a backup of the game "${earlier.label.game}", and would be replaced by one of "${game}".`,
      "Name its game with --game, or name another file.",
    );
  } catch (error) {
    const { code } = Object(error);
    if (code === "BACKUP_DAMAGED") return undefined;
    if (code !== "BACKUP_UNKNOWN") throw error;
    throw refusal(
      `${path} is not a Hearthwild backup, so it was left as it is.`,
      "Name another file.",
    );
  } finally {
    bytes.destroy();
  }
}

/** Each world draws a seed at its first start, which tells it from others. */
export async function refuseOtherSeed(path: string, seed: number, store: Store): Promise<void> {
  const moment = await storedMoment(store);
  if (moment?.seed !== seed)
    throw refusal(
      `${path} is a backup of a world with another seed, so it was left as it is.`,
      "Give the same --data and --database-url as the server has. If you did mean this world, name another file.",
    );
}

async function seedIn({ pages }: Backup): Promise<number | undefined> {
  for await (const { records } of pages) {
    const moment = records.find(({ collection }) => collection === Moments.name);
    if (moment) return (moment.value as unknown as Moment).seed;
  }
  return undefined;
}

function refusal(problem: string, cure: string): SetupError {
  return new SetupError("BACKUP_WOULD_SPOIL", problem, cure);
}
