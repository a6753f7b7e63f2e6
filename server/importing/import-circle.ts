import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { toYaml } from "../content/export-yaml.ts";
import { SetupError } from "../engine/core/setup-error.ts";
import { convertBesideWorld } from "./convert/beside-world.ts";
import { type ConvertedFile, convertWorld } from "./convert/convert-world.ts";
import { readCode } from "./read/assignments.ts";
import { readBesideWorld } from "./read/beside-world.ts";
import { CircleWorld } from "./read/circle-world.ts";
import type { ColourSign } from "./read/colour-codes.ts";
import { settleDiagonals } from "./read/diagonals.ts";
import { dropDoubtfulFlags } from "./read/doubtful-flags.ts";
import { listFiles, openListed } from "./read/index-files.ts";
import { Ledger } from "./read/ledger.ts";

export const REPORT_FILE = "import-report.txt";

export interface ImportOptions {
  /** A lib/world folder. */
  readonly source: string;
  /** A folder that is empty or absent. */
  readonly destination: string;
  readonly encoding: string;
  readonly colourSign?: ColourSign | undefined;
  /** Writes the world even if most of some type could not be read. */
  readonly allowLosses?: boolean;
  /** Runs one stage of the work, which calls `advance` as it goes. */
  readonly stage: (
    title: string,
    files: number,
    work: (advance: (by: number) => void) => Promise<void>,
  ) => Promise<void>;
}

/** Turns the world of CircleMUD 3, tbaMUD or a fork into world files. */
export async function importCircle(options: ImportOptions): Promise<Ledger> {
  const { source, destination, encoding, colourSign, stage } = options;
  await refuseUnlessEmpty(destination);
  const ledger = new Ledger();
  const from = { source, encoding, colourSign, ledger };
  const listed = await listFiles(from);

  const world = new CircleWorld();
  world.code = await readCode(source);
  await stage("Reading", listed.length, async (advance) => {
    for (const file of listed) {
      const cursor = await openListed(file, from);
      if (cursor) world.read(file.folder, cursor);
      advance(1);
    }
  });
  const beside = await readBesideWorld(from);
  if (!options.allowLosses) refuseGraveLosses(ledger);
  dropDoubtfulFlags(world, ledger);
  settleDiagonals(world, ledger);

  const files = convertWorld(world, ledger);
  files.push(...convertBesideWorld(beside, ledger));
  // The slow part comes before the first write, so that stopping it leaves no half of a world.
  const texts = new Map<string, string>();
  await stage("Writing", files.length, async (advance) => {
    for (const file of files) {
      texts.set(file.path, textOf(file));
      advance(1);
    }
  });
  texts.set(REPORT_FILE, `${ledger.fullReport().join("\n")}\n`);
  await writeAll(destination, texts);
  return ledger;
}

function refuseGraveLosses({ losses }: Ledger): void {
  const reasons = losses.grave();
  if (reasons.length > 0)
    throw new SetupError(
      "MOSTLY_LOST",
      [...reasons, "Nothing was written."].join("\n"),
      "Mend the files, or add --allow-losses to import the rest and get a report of every fault.",
    );
}

function textOf({ header, sections = {}, remark }: ConvertedFile): string {
  const yaml = toYaml(new Map(Object.entries(header)), new Map(Object.entries(sections)));
  return remark ? `${remark.replace(/^(?=.)/gm, " ").replace(/^/gm, "#")}\n${yaml}` : yaml;
}

async function refuseUnlessEmpty(folder: string): Promise<void> {
  const isFree = await readdir(folder).then(
    (names) => names.length === 0,
    ({ code }: NodeJS.ErrnoException) => code === "ENOENT",
  );
  if (!isFree)
    throw new SetupError(
      "DESTINATION_IN_USE",
      `${folder} is not an empty folder, and an import never overwrites.`,
      "Name a folder that is empty or does not exist yet.",
    );
}

/** Writes all of the files or none. */
async function writeAll(folder: string, texts: ReadonlyMap<string, string>): Promise<void> {
  const made: string[] = [];
  for (const [name, text] of texts) {
    const path = join(folder, name);
    try {
      made.push((await mkdir(dirname(path), { recursive: true })) ?? path);
      await writeFile(path, text);
    } catch (error) {
      for (const each of made) await rm(each, { recursive: true }).catch(() => undefined);
      throw new SetupError(
        "DESTINATION_UNWRITABLE",
        `${path} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
        "Check the folder's permissions and free space, and import again.",
      );
    }
  }
}
