import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { SettingError } from "../engine/core/setting-error.ts";
import type { SetupError } from "../engine/core/setup-error.ts";
import { type Finding, startOf } from "./finding.ts";
import { asOtherJson, isJsonFile, type OtherJson } from "./other-json.ts";
import type { WorldWalk } from "./walk-world.ts";
import { walkWorld } from "./walk-world.ts";

const HEAD_BYTES = 64 * 1024;
const ARCHIVE = /\.(zip|tar|tgz|tar\.gz|7z|rar)$/i;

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
  const { files, faults } = await findWorldFiles(root);
  findings.push(...faults);
  return files.flatMap((file) => {
    const bytes = readBytes(file, maxBytes);
    if (file !== root && passedOver(file, bytes)) return [];
    const source = "message" in bytes ? bytes : decoded(file, bytes);
    if (!("message" in source)) return source;
    findings.push(source);
    return [];
  });
}

/** @throws SetupError if there are none. */
export async function findWorldFiles(root: string): Promise<WorldWalk> {
  if (!existsSync(root))
    throw new SettingError(
      "WORLD_MISSING",
      `There is no world folder at ${root}.`,
      ({ world }) => `Check the path given to ${world}.`,
    );
  if (ARCHIVE.test(root) && statSync(root).isFile()) throw packedWorld(root);
  const { files, faults } = await walkWorld(root);
  if (files.length + faults.length === 0) {
    const [archive] = (await walkWorld(root, ARCHIVE)).files;
    throw archive ? packedWorld(archive) : emptyWorld(root);
  }
  return { files, faults };
}

function packedWorld(archive: string): SetupError {
  return new SettingError(
    "WORLD_PACKED",
    `${archive} is an archive, and world files are not read from inside one.`,
    ({ world }) => `Unpack it, and give ${world} the folder that you get.`,
  );
}

export function emptyWorld(root: string): SetupError {
  return new SettingError(
    "WORLD_EMPTY",
    `There is no .yaml or .yml file in ${root}, and no .json file with an "area".`,
    ({ world }) => `Add one, or name another folder with ${world}.`,
  );
}

/** What a file is, if it is JSON and no world file. `read` is what `readBytes` gave. */
export function passedOver(file: string, read: Uint8Array | Finding): OtherJson | undefined {
  const bytes = isJsonFile(file) && ("message" in read ? headOf(file) : read);
  return bytes
    ? asOtherJson(file, new TextDecoder(encodingOf(file, bytes)).decode(bytes))
    : undefined;
}

/** The start of a file that is too large to be read. Undefined if it cannot be read at all. */
function headOf(file: string): Uint8Array | undefined {
  const head = new Uint8Array(HEAD_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    return head.subarray(0, readSync(descriptor, head));
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** PowerShell writes the JSON that it makes in UTF-16, behind a byte order mark. */
function encodingOf(file: string, [first, second]: Uint8Array): string {
  if (isJsonFile(file) && first === 0xff && second === 0xfe) return "utf-16le";
  return isJsonFile(file) && first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export function readBytes(file: string, maxBytes: number): Uint8Array | Finding {
  try {
    const { size } = statSync(file);
    if (size <= maxBytes) return readFileSync(file);
    const message = `This file has ${size} bytes, and the limit for a world file is ${maxBytes}. Split it into several.`;
    return { at: startOf(file), message };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return {
      at: startOf(file),
      message: `This file cannot be read (${code}). Check its permissions.`,
    };
  }
}

export function decoded(file: string, bytes: Uint8Array): Source | Finding {
  try {
    const decoder = new TextDecoder(encodingOf(file, bytes), { fatal: true, ignoreBOM: true });
    return { file, text: decoder.decode(bytes) };
  } catch {
    const message =
      "This file's encoding is not UTF-8; it may be UTF-16 or Windows-1252. Save it again as UTF-8.";
    return { at: startOf(file), message };
  }
}
