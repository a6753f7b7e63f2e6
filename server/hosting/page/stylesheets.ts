import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { SetupError } from "../../engine/core/setup-error.ts";
import { withAddresses } from "./css-addresses.ts";

/** Nothing else is served, so no slip in a stylesheet can publish a game's code or data. */
const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".woff2": "font/woff2",
  ".woff": "font/woff",
  ".ttf": "font/ttf",
  ".otf": "font/otf",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".svg": "image/svg+xml",
};
const EXAMPLE = '`stylesheet: new URL("style.css", import.meta.url)`';

export interface ServedFile {
  readonly type: string;
  readonly body: Buffer;
}

/** The path that a module's `stylesheet` names. */
export function stylesheetPath(given: unknown): string {
  const address = given instanceof URL ? given.href : given;
  const isFile = typeof address === "string" && !/^(?!file:)[a-z][a-z\d+.-]+:/i.test(address);
  const path = isFile && (address.startsWith("file:") ? fileURLToPath(address) : resolve(address));
  if (path && extname(path).toLowerCase() === ".css") return path;
  throw new SetupError(
    "STYLESHEET",
    "A `stylesheet` must name one .css file.",
    `Write ${EXAMPLE}.`,
  );
}

/** Some stylesheets as they are now, with the fonts, images and other stylesheets that they name. */
export class Stylesheets {
  /** The names of those that were asked for, in order. */
  readonly names: readonly string[];
  /** Each name holds a hash of its content, so a browser can keep a file for good. */
  readonly files = new Map<string, ServedFile>();
  readonly #stamps = new Map<string, string>();

  /** Throws a `SetupError` for a file that cannot be served. */
  constructor(paths: readonly string[]) {
    this.names = paths.map((path) => this.#add(path, []));
  }

  get haveChanged(): boolean {
    return [...this.#stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  /** `chain` has the stylesheets that led to this file, the nearest first. */
  #add(path: string, chain: readonly string[]): string {
    const extension = extname(path).toLowerCase();
    const type = TYPES[extension];
    if (!type)
      throw fault(
        chain,
        `names ${path}.`,
        `It may name only ${Object.keys(TYPES).join(" ")} files.`,
      );
    if (chain.includes(path)) throw fault(chain, `imports ${path} in a circle.`, "Remove that.");
    this.#stamps.set(path, stampOf(path));
    let body = read(path, chain);
    if (extension === ".css")
      body = Buffer.from(withAddresses(String(body), (to) => this.#follow(to, path, chain)));
    const hash = createHash("sha256").update(body).digest("hex").slice(0, 16);
    const name = `${hash}-${basename(path)
      .replace(/[^\w.-]/g, "_")
      .slice(-60)}`;
    this.files.set(name, { type, body });
    return name;
  }

  #follow(address: string, from: string, above: readonly string[]): string | undefined {
    const chain = [from, ...above];
    // These are in the stylesheet or the page already, or are one of the game's own routes.
    if (/^(data:image\/|#|\/(?!\/))/i.test(address)) return undefined;
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(address)) {
      const problem = `names ${address.slice(0, 80)}, which the page's security policy would block.`;
      throw fault(chain, problem, "Put the file beside the stylesheet, and name it by its path.");
    }
    const url = new URL(address.replace(/%(?![\da-f]{2})/gi, "%25"), pathToFileURL(from));
    return this.#add(fileURLToPath(url), chain) + url.hash;
  }
}

function read(path: string, chain: readonly string[]): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const why = `cannot be read (${(error as NodeJS.ErrnoException).code}).`;
    if (chain.length > 0)
      throw fault(chain, `names ${path}, which ${why}`, "Put it there, or mend the address.");
    throw fault([path], why, `Put it there. For a file beside the module, write ${EXAMPLE}.`);
  }
}

function stampOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs} ${size}`;
  } catch {
    return "";
  }
}

function fault([stylesheet]: readonly string[], problem: string, cure: string): SetupError {
  return new SetupError("STYLESHEET", `The stylesheet ${stylesheet} ${problem}`, cure);
}
