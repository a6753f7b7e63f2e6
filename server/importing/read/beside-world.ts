import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { NOTICES, pageOfNotice } from "../../circle/text/notices.ts";
import { startOf } from "../../content/finding.ts";
import { type CircleHelp, readHelp } from "./help.ts";
import { type ImportSource, openFile } from "./index-files.ts";
import { type CircleSocial, readSocials } from "./social.ts";

/** What a MUD keeps in lib, beside its world. */
export interface BesideWorld {
  readonly socials: readonly CircleSocial[];
  readonly help: readonly CircleHelp[];
}

export async function readBesideWorld(from: ImportSource): Promise<BesideWorld> {
  const socials = await socialsBeside(from);
  return { socials, help: [...(await helpBeside(from)), ...(await noticesBeside(from))] };
}

async function socialsBeside(from: ImportSource): Promise<CircleSocial[]> {
  const folder = join(from.source, "..", "misc");
  const present = await namesIn(folder);
  const name = ["socials.new", "socials"].find((each) => present.includes(each));
  if (!name)
    from.ledger.omit("Socials: no misc/socials is beside the world", startOf(folder), "not found");
  const cursor = name && (await openFile(join(folder, name), from));
  return cursor ? readSocials(cursor) : [];
}

async function helpBeside(from: ImportSource): Promise<CircleHelp[]> {
  const { source, ledger } = from;
  const folder = join(source, "..", "text", "help");
  const present = await namesIn(folder);
  if (!present.includes("index")) {
    ledger.omit("Help: no text/help/index is beside the world", startOf(folder), "not found");
    return [];
  }
  const index = await openFile(join(folder, "index"), from);
  const entries: CircleHelp[] = [];
  while (index && !(index.peek() ?? "$").startsWith("$")) {
    const name = index.line("a file's name");
    if (!present.includes(name))
      ledger.omit("Help: files that the index lists are missing", index.at, name.slice(0, 60));
    const cursor = present.includes(name) && (await openFile(join(folder, name), from));
    if (cursor) entries.push(...readHelp(cursor));
  }
  return entries;
}

async function noticesBeside(from: ImportSource): Promise<CircleHelp[]> {
  const folder = join(from.source, "..", "text");
  const present = await namesIn(folder);
  const pages: CircleHelp[] = [];
  for (const [verb, name] of Object.entries(NOTICES)) {
    const cursor = present.includes(name) && (await openFile(join(folder, name), from));
    if (!cursor) continue;
    const { at } = cursor;
    const lines: string[] = [];
    for (let line = cursor.rawLine(); line !== undefined; line = cursor.rawLine()) lines.push(line);
    const text = lines.join("\n");
    if (text.trim()) pages.push({ at, keywords: [pageOfNotice(verb)], isForStaff: false, text });
  }
  return pages;
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((): string[] => []);
}
