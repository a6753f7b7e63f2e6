import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { SetupError } from "../engine/core/setup-error.ts";
import { type Finding, startOf } from "./finding.ts";
import { walkWorld } from "./walk-world.ts";

export interface Source {
  readonly file: string;
  readonly text: string;
}

/** The text of every world file under a folder, or of one file. What cannot be read goes into `findings`. */
export async function readSources(
  root: string,
  maxBytes: number,
  findings: Finding[],
): Promise<Source[]> {
  return (await readExactSources(root, maxBytes, findings)).map(evenedOut);
}

/** Without the marks that editors and systems differ in. */
export function evenedOut({ file, text }: Source): Source {
  return { file, text: withPlainLines(text).normalize("NFC") };
}

/** With no byte order mark, and with LF for each line end. */
export function withPlainLines(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** As `readSources`, but each text would give the file's bytes again. */
export async function readExactSources(
  root: string,
  maxBytes: number,
  findings: Finding[],
): Promise<Source[]> {
  if (!existsSync(root))
    throw new SetupError(
      "WORLD_MISSING",
      `There is no world folder at ${root}.`,
      "Check the path given to --world.",
    );
  const { files, faults } = await walkWorld(root);
  if (files.length + faults.length === 0)
    throw new SetupError(
      "WORLD_EMPTY",
      `There is no .yaml or .yml file in ${root}.`,
      "Add one, or name another folder with --world.",
    );
  findings.push(...faults);

  const sources: Source[] = [];
  for (const file of files) {
    const read = await readText(file, maxBytes);
    if (typeof read === "string") sources.push({ file, text: read });
    else findings.push({ at: startOf(file), message: read.fault });
  }
  return sources;
}

async function readText(file: string, maxBytes: number): Promise<string | { fault: string }> {
  try {
    const { size } = await stat(file);
    if (size > maxBytes)
      return {
        fault: `This file has ${size} bytes, and the limit for a world file is ${maxBytes}. Split it into several.`,
      };
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(await readFile(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return {
      fault:
        code === "ERR_ENCODING_INVALID_ENCODED_DATA"
          ? "This file's encoding is not UTF-8; it may be UTF-16 or Windows-1252. Save it again as UTF-8."
          : `This file cannot be read (${code}). Check its permissions.`,
    };
  }
}
