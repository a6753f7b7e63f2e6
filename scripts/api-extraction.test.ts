import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { apiFaults } from "./api-extraction.js";

const FILES = {
  "package.json": '{ "name": "planted", "type": "module" }',
  "types.d.ts": `
/** The other entry point exports it. */
export interface Shared {
  readonly plainProperty: string;
  silentMethod(): void;
}
/** No entry point exports it. */
export interface Hidden {}`,
  "one.d.ts": `
import type { Hidden, Shared } from "./types.js";
/** All is well with this one. */
export declare function sound(shared: Shared): void;
/** It names a type that nobody can import. */
export declare function leaky(hidden: Hidden): void;`,
  "two.d.ts": `
export type { Shared } from "./types.js";
export declare const silent: number;`,
};

test("names what has no doc comment, and each type that no entry point exports", async () => {
  const root = await temporaryFolder();
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(root, name), text);
  const entryPoints = ["one.d.ts", "two.d.ts"].map((file) => ({ types: join(root, file) }));

  expect(apiFaults(root, entryPoints).sort()).toEqual([
    expect.stringMatching(/^"silent" has no doc comment/),
    expect.stringMatching(/^"silentMethod" has no doc comment/),
    expect.stringMatching(/^No entry point exports "Hidden".*function leaky/),
  ]);
});
