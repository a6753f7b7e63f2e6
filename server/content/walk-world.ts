import { type Dirent, existsSync, type Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { type Finding, startOf } from "./finding.ts";
import { isJsonFile } from "./other-json.ts";

export interface WorldWalk {
  /** The world files and all other JSON, in order. One that several links lead to is listed once. */
  readonly files: string[];
  /** What may hold part of the world, but cannot be read. */
  readonly faults: Finding[];
}

const WORLD_FILE = /\.(ya?ml|json)$/i;

/** Hidden files, which editors and macOS leave beside the real ones, and packages. */
function isPassedOver(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

function isDatabase(folder: string): boolean {
  return existsSync(join(folder, "PG_VERSION"));
}

/** What `join` would put before a name in this folder, to be worked out once for all of them. */
function prefixOf(folder: string): string {
  return join(folder, "x").slice(0, -1);
}

/** Finds the world files under a folder, or takes one file. It follows links, and enters each folder once. */
export async function walkWorld(root: string, wanted = WORLD_FILE): Promise<WorldWalk> {
  const walk: WorldWalk = { files: [], faults: [] };
  const seen = new Set<string>();
  // Links wait for the real folders, so that a file is known by its own name.
  const starts = [root];
  const fault = (path: string, message: string): void =>
    void walk.faults.push({ at: startOf(path), message });

  async function visit(path: string, real: string, type: Dirent | Stats): Promise<void> {
    if (seen.has(real) || !(type.isDirectory() || wanted.test(path) || path === root)) return;
    seen.add(real);
    if (type.isFile()) walk.files.push(path);
    else if (type.isDirectory()) await enter(path, real);
    else if (path === root || !isJsonFile(path))
      fault(path, "This is a pipe, a socket or a device. Put an ordinary file in its place.");
  }

  async function enter(folder: string, real: string): Promise<void> {
    const entries = await readdir(folder, { withFileTypes: true }).catch(({ code }) =>
      fault(folder, `This folder cannot be read (${code}). Check its permissions.`),
    );
    const [prefix, realPrefix] = [prefixOf(folder), prefixOf(real)];
    for (const entry of entries ?? []) {
      const { name } = entry;
      if (isPassedOver(name)) continue;
      const path = prefix + name;
      if (entry.isFile()) take(path, realPrefix + name);
      else if (isDatabase(path)) continue;
      else if (entry.isSymbolicLink()) starts.push(path);
      else await visit(path, realPrefix + name, entry);
    }
  }

  function take(path: string, real: string): void {
    if (!wanted.test(path) || seen.has(real)) return;
    seen.add(real);
    walk.files.push(path);
  }

  async function follow(path: string): Promise<void> {
    const real = await realpath(path);
    if (seen.has(real)) return;
    if (path !== root && (await realpath(dirname(path))).startsWith(join(real, sep)))
      return fault(path, `This link leads to ${real}, which holds it. Link to a folder in there.`);
    await visit(path, real, await stat(real));
  }

  for (const path of starts)
    await follow(path).catch(({ code }) =>
      fault(path, `This link leads to nothing that can be read (${code}). Mend it, or remove it.`),
    );
  walk.files.sort();
  return walk;
}
