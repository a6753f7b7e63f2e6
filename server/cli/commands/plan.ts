import type { Command } from "commander";
import { scannerOf } from "../../content/world-folder.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { openCopy } from "../../hosting/opening/open-copy.ts";
import { DATA_FORMAT, storedFormat } from "../../hosting/opening/upgrades/data-format.ts";
import type { ChosenDatabase } from "../../serving/data/database.ts";
import { refuseIfLeft } from "../../serving/data/move-note.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { openReadOnly, type ReadOnlyStore } from "../../storage/open-store.ts";
import { chooseDatabase } from "../data/choose-database.ts";
import { chooseGame } from "../games/choose-game.ts";
import { addOpeningOptions, type OpeningOptions } from "../options/game-options.ts";
import { resolveLimits } from "../options/limits.ts";
import { toolLog } from "../output/logger.ts";
import { print, tellOperator } from "../output/print.ts";
import { showProgress } from "../output/progress-bar.ts";

type Report = (line: string) => void;

export function addPlan(program: Command): void {
  const command = program
    .command("plan")
    .description("print what a start would do to the stored world, and change nothing");
  addOpeningOptions(command).action(plan);
}

async function plan(options: OpeningOptions): Promise<void> {
  const { seed, replaceGame } = options;
  const limits = resolveLimits(options.limit);
  const chosen = await chooseGame(options);
  const { game, worldDir } = chosen;
  const database = chooseDatabase(options, chosen);
  await refuseIfLeft(database);

  // Held back, since a start that is refused does none of it.
  const lines: string[] = [];
  const report: Report = (line) => lines.push(line);
  await withStoredTables(database, report, async (store) => {
    reportFormat(await storedFormat(store), database, report);
    await openCopy(store, {
      game,
      limits,
      log: toolLog,
      scanFiles: scannerOf(worldDir, limits),
      onProgress: showProgress(),
      seed,
      replaceGame,
      report,
    });
  });
  for (const line of lines) print(line);
  if (lines.length === 0) print("A start would change nothing.");
  else print("This was only a plan, and nothing was changed.");
}

/** Where there are no tables, `rehearse` gets an empty store. */
async function withStoredTables(
  database: ChosenDatabase,
  report: Report,
  rehearse: (store: Store) => Promise<void>,
): Promise<void> {
  const opened = await openReadOnly(database).catch(suggestReloadPlan);
  if (!opened) return rehearse(new MemoryStore());
  tellOperator(`Opened ${database.description}, only to read it.`);
  const { store, dueMigrations, failed } = opened;
  try {
    reportMigrations(opened, database, report);
    // The world would wait for the database to come back, as a server's does.
    await Promise.race([rehearse(store), failed.then((error) => Promise.reject(error))]);
  } catch (error) {
    const isMisfit = error instanceof SetupError && error.code === "DATABASE_REFUSED";
    if (!isMisfit || dueMigrations.length === 0) throw error;
    report("The world cannot be read until the tables are migrated, so the rest is not known.");
  } finally {
    await store.close();
  }
}

function reportMigrations(
  { dueMigrations }: ReadOnlyStore,
  database: ChosenDatabase,
  report: Report,
): void {
  if (dueMigrations.length > 0)
    report(`Migrate the tables (${dueMigrations.join(", ")})${safetyNet(database)}.`);
}

function reportFormat(format: number | undefined, database: ChosenDatabase, report: Report): void {
  if (format === undefined)
    report(`No world is stored in ${database.description}, so this would be a first start.`);
  else if (format < DATA_FORMAT)
    report(`Upgrade the data from format ${format} to ${DATA_FORMAT}${safetyNet(database)}.`);
}

function safetyNet({ databaseUrl }: ChosenDatabase): string {
  return databaseUrl ? ", with no backup but your own" : ", after a backup into the data folder";
}

function suggestReloadPlan(error: unknown): never {
  if (!(error instanceof SetupError && error.code === "DATABASE_IN_USE")) throw error;
  throw new SetupError(
    error.code,
    "A running server holds this data, so ask it for the plan:",
    "type @reload plan in the game.",
  );
}
