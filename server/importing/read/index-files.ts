import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { startOf } from "../../content/finding.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type ColourSign, colourSignIn, withUsualCodes } from "./colour-codes.ts";
import { Cursor } from "./cursor.ts";
import type { Ledger } from "./ledger.ts";
import { HEAD_OR_END } from "./records.ts";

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
    const names = present.includes("index")
      ? await namesInIndex(folder, present, from)
      : namesByNumber(folder, present, from);
    if (folder === "wld" && !present.includes("index") && names.size === 0)
      throw new SetupError(
        "NOT_A_CIRCLE_WORLD",
        `There is no ${pathOf("index")}.`,
        "Name the lib/world folder of a CircleMUD or tbaMUD, which holds wld, mob, obj and zon.",
      );
    for (const name of names) listed.push({ folder, path: pathOf(name) });
    for (const name of present.filter((file) => file.endsWith(`.${folder}`) && !names.has(file)))
      ledger.omit("Files: in no index", startOf(pathOf(name)), "not read");
  }
  return listed;
}

async function namesInIndex(
  folder: string,
  present: readonly string[],
  from: ImportSource,
): Promise<Set<string>> {
  const index = await openFile(join(from.source, folder, "index"), from, `${folder} file`);
  const names = new Set<string>();
  while (index && !(index.peek() ?? "$").startsWith("$")) {
    const name = index.line("a file's name");
    const message = `The index lists "${name.slice(0, 60)}", but there is no such file.`;
    if (present.includes(name)) names.add(name);
    else from.ledger.lose(`${folder} file`, index.at, message, "The file is missing.");
  }
  return names;
}

/** With no index, a file that is named for a zone is part of the world, and `30-old.wld` may not be. */
function namesByNumber(
  folder: string,
  present: readonly string[],
  { ledger }: ImportSource,
): Set<string> {
  const names = present
    .filter((name) => new RegExp(`^\\d+\\.${folder}$`).test(name))
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  if (names.length > 0)
    ledger.cautions.push(`${folder} has no index, so each NUMBER.${folder} in it was read.`);
  return new Set(names);
}

/** Opens a file of records, unless it is in some other format, such as XML. */
export async function openListed(
  { folder, path }: ListedFile,
  from: ImportSource,
): Promise<Cursor | undefined> {
  const noun = `${folder} file`;
  const cursor = await openFile(path, from, noun);
  if (!cursor) return undefined;
  // A shop file has a heading, and may have nothing else.
  const first = cursor.peek() ?? "$";
  cursor.skipTo(HEAD_OR_END);
  if (
    cursor.peek() === undefined &&
    !first.startsWith("$") &&
    !(folder === "shp" && first.endsWith("~"))
  ) {
    const message = `No record starts in this file, which begins "${first.slice(0, 60)}".`;
    from.ledger.lose(noun, startOf(path), message, "The file is not in Circle's format.");
    return undefined;
  }
  cursor.position = 0;
  from.ledger.losses.read(noun);
  return cursor;
}

/** A file that cannot be read counts as a lost `noun`, if one is given. */
export async function openFile(
  path: string,
  { encoding, colourSign, ledger }: ImportSource,
  noun?: string,
): Promise<Cursor | undefined> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    const message = `This file cannot be read (${code}).`;
    if (noun) ledger.lose(noun, startOf(path), message);
    else ledger.fault(startOf(path), message);
  });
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
