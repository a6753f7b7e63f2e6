import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { startOf } from "../../content/finding.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type ColourSign, colourSignIn, withUsualCodes } from "./colour-codes.ts";
import { Cursor } from "./cursor.ts";
import type { Ledger } from "./ledger.ts";

const FOLDERS = ["zon", "wld", "mob", "obj", "shp", "trg", "qst"] as const;

export interface ListedFile {
  readonly folder: (typeof FOLDERS)[number];
  readonly path: string;
}

export interface ImportSource {
  readonly source: string;
  readonly encoding: string;
  /** What starts a colour code. By default, each file is judged by what it holds. */
  readonly colourSign?: ColourSign | undefined;
  readonly ledger: Ledger;
}

/** The files that a CircleMUD would load: those that each folder's `index` names. */
export async function listFiles(from: ImportSource): Promise<ListedFile[]> {
  const { source, ledger } = from;
  const listed: ListedFile[] = [];
  for (const folder of FOLDERS) {
    const pathOf = (name: string): string => join(source, folder, name);
    const present = await readdir(join(source, folder)).catch((): string[] => []);
    if (folder === "wld" && !present.includes("index"))
      throw new SetupError(
        "NOT_A_CIRCLE_WORLD",
        `There is no ${pathOf("index")}.`,
        "Name the lib/world folder of a CircleMUD or tbaMUD, which holds wld, mob, obj and zon.",
      );
    const index = present.includes("index") ? await openFile(pathOf("index"), from) : undefined;
    const names = new Set<string>();
    while (index && !(index.peek() ?? "$").startsWith("$")) {
      const name = index.line("a file's name");
      if (present.includes(name)) names.add(name);
      else
        ledger.fault(
          index.at,
          `The index lists "${name.slice(0, 60)}", but there is no such file.`,
        );
    }
    for (const name of names) listed.push({ folder, path: pathOf(name) });
    for (const name of present.filter((file) => file.endsWith(`.${folder}`) && !names.has(file)))
      ledger.omit("Files: in no index", startOf(pathOf(name)), "not read");
  }
  return listed;
}

export async function openFile(
  path: string,
  { encoding, colourSign, ledger }: ImportSource,
): Promise<Cursor | undefined> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    ledger.fault(startOf(path), `This file cannot be read (${code}).`),
  );
  if (!bytes) return undefined;
  const content = new TextDecoder(encoding).decode(bytes).normalize("NFC");
  const garbled = content.indexOf("\uFFFD");
  if (garbled >= 0)
    ledger.fault(
      { ...startOf(path), line: content.slice(0, garbled).split("\n").length },
      `Some letters here are not ${encoding}, and were replaced. Import again with --encoding, as in --encoding latin1.`,
    );
  return new Cursor(path, withUsualCodes(content, colourSign ?? colourSignIn(content)), ledger);
}
