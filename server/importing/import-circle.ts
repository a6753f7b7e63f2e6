import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { toYaml } from "../content/export-yaml.ts";
import { SetupError } from "../engine/core/setup-error.ts";
import { type ConvertedFile, convertWorld } from "./convert/convert-world.ts";
import { CircleWorld } from "./read/circle-world.ts";
import type { ColourSign } from "./read/colour-codes.ts";
import { listFiles, openFile } from "./read/index-files.ts";
import { Ledger } from "./read/ledger.ts";

export const REPORT_FILE = "import-report.txt";

export interface ImportOptions {
  /** A lib/world folder. */
  readonly source: string;
  /** A folder that is empty or absent. */
  readonly destination: string;
  readonly encoding: string;
  readonly colourSign?: ColourSign | undefined;
  /** Runs one stage of the work, which calls `advance` as it goes. */
  readonly stage: (
    title: string,
    files: number,
    work: (advance: (by: number) => void) => Promise<void>,
  ) => Promise<void>;
}

/** Turns a CircleMUD 3 or tbaMUD world into world files. */
export async function importCircle(options: ImportOptions): Promise<Ledger> {
  const { source, destination, encoding, colourSign, stage } = options;
  await refuseUnlessEmpty(destination);
  const ledger = new Ledger();
  const from = { source, encoding, colourSign, ledger };
  const listed = await listFiles(from);

  const world = new CircleWorld();
  await stage("Reading", listed.length, async (advance) => {
    for (const { folder, path } of listed) {
      const cursor = await openFile(path, from);
      if (cursor) world.read(folder, cursor);
      advance(1);
    }
  });

  const files = convertWorld(world, ledger);
  await stage("Writing", files.length, async (advance) => {
    for (const file of files) {
      await write(join(destination, file.path), textOf(file));
      advance(1);
    }
  });
  await write(join(destination, REPORT_FILE), `${ledger.fullReport().join("\n")}\n`);
  return ledger;
}

function textOf({ header, sections = {}, remark }: ConvertedFile): string {
  const yaml = toYaml(new Map(Object.entries(header)), new Map(Object.entries(sections)));
  return remark ? `# ${remark}\n${yaml}` : yaml;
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

async function write(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw new SetupError(
      "DESTINATION_UNWRITABLE",
      `${path} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
      "Check the folder's permissions and free space, empty it, and import again.",
    );
  }
}
