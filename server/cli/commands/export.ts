import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import type { Command } from "commander";
import equal from "fast-deep-equal";
import { exportWorld } from "../../content/export-world.ts";
import { checkSources, readWorld } from "../../content/read-world.ts";
import { definitionTypes } from "../../engine/authoring/definition-types.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { engine } from "../../engine/engine-module.ts";
import { gatherRules } from "../../engine/rules.ts";
import { counted } from "../../engine/text/english.ts";
import { openGame } from "../../hosting/open-game.ts";
import { type StoredDefinitions, storedDefinitions } from "../../hosting/stored-definitions.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { type ChosenGame, chooseGame } from "../choose-game.ts";
import { createLogger } from "../logger.ts";
import { userPath } from "../options/environment.ts";
import { addDataOptions, type DataOptions } from "../options/game-options.ts";
import { resolveLimits } from "../options/limits.ts";
import { print, tellOperator } from "../output.ts";
import { withStoredWorld } from "../stored-world.ts";

interface ExportOptions extends DataOptions {
  readonly force?: boolean;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("write the authored world, with builders' changes, as world files")
    .argument("<dir>", "a new or empty folder, which gets a file for each area")
    .option("--force", "write into a folder that is not empty, replacing files of the same name");
  addDataOptions(command).action(exportTo);
}

async function exportTo(typed: string, options: ExportOptions): Promise<void> {
  const dir = userPath(typed);
  const present = await namesIn(dir, { recursive: options.force });
  if (present.length > 0 && !options.force)
    throw new SetupError(
      "EXPORT_FOLDER_NOT_EMPTY",
      `${dir} is not empty, so nothing was written.`,
      "Name a new folder, or add --force to replace the files in it that have the same names.",
    );

  const chosen = await chooseGame(options);
  const rules = gatherRules([engine, chosen.game]);
  const types = definitionTypes(rules);
  const stored = await readStored(chosen, options);
  if (present.length > 0 && relative(dir, chosen.worldDir) === "") {
    const { files } = await readFilesAlone(chosen, options);
    if (!equal(exportWorld(types, files), exportWorld(types, stored.files)))
      throw new SetupError(
        "EXPORT_OVER_UNAPPLIED_FILES",
        `The files in ${dir} have changed since the server last applied them, and that would be lost.`,
        "Start the server once to apply them, or export to another folder.",
      );
  }

  const sources = exportWorld(types, stored.authored);
  await mkdir(dir, { recursive: true });
  for (const { file, text } of sources) await writeFile(join(dir, file), text);
  for (const line of checkSources(rules, dir, sources).lines) tellOperator(line);
  const others = present.filter(
    (name) => /\.ya?ml$/i.test(name) && !sources.some(({ file }) => file === name),
  );
  if (others.length > 0)
    tellOperator(
      `These were left as they are, and may repeat what was exported: ${others.join(", ")}.`,
    );
  print(`Exported ${counted(sources.length, "area")} to ${dir}.`);
}

async function namesIn(dir: string, options: { recursive?: boolean }): Promise<string[]> {
  return readdir(dir, options).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "ENOENT") return [];
    const problem = `${dir} cannot be used as a folder (${code}).`;
    throw new SetupError("EXPORT_FOLDER_UNUSABLE", problem, "Name another.");
  });
}

async function readStored(chosen: ChosenGame, options: DataOptions): Promise<StoredDefinitions> {
  try {
    const log = createLogger("warn");
    return await withStoredWorld(options, { game: chosen.game, log }, storedDefinitions);
  } catch (error) {
    const code = error instanceof SetupError ? error.code : undefined;
    if (code === "DATABASE_IN_USE")
      throw new SetupError(
        code,
        "A running server holds this data, so download the export from its /admin page, or:",
        'curl --fail -H "Authorization: Bearer TOKEN" -o world.zip http://HOST:PORT/admin/export',
      );
    if (code !== "NO_STORED_WORLD") throw error;
    tellOperator(`${(error as Error).message} Only the world files are exported.`);
    return readFilesAlone(chosen, options);
  }
}

/** The files as a first start would store them. */
async function readFilesAlone(
  { game, worldDir }: ChosenGame,
  options: DataOptions,
): Promise<StoredDefinitions> {
  const store = new MemoryStore();
  const limits = resolveLimits(options.limit ?? [], process.env);
  await openGame({
    game,
    store,
    limits,
    readFiles: (rules) => readWorld(rules, worldDir, limits.worldFileBytes, limits),
    tickMs: 1000,
    commitSpacingMs: 0,
    clock: Date,
    isAdminToken: () => false,
    log: createLogger("warn"),
    report: () => undefined,
  });
  return storedDefinitions(store);
}
