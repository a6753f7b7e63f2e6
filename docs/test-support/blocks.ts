import { readFileSync } from "node:fs";
import type { TestPlayer } from "hearthwild/testing";
import { expect } from "vitest";

/** The fenced blocks of one language in a page under docs/. */
export function blocksIn(page: string, language: string): string[] {
  const markdown = readFileSync(new URL(`../${page}`, import.meta.url), "utf8");
  return [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\`$`, "gm"))].map(
    ([, code]) => code,
  );
}

/** The blocks whose first line is a comment that names a file. A later block replaces an earlier one. */
export function filesIn(page: string, languages = ["ts", "yaml", "css"]): Map<string, string> {
  const blocks = languages.flatMap((language) => blocksIn(page, language));
  return new Map(
    blocks.map((code) => [
      /^(?:\/\/|#|\/\*) (\S+\.(?:ts|yaml|css))(?: \*\/)?\n/.exec(code)?.[1] ??
        fail(`A block in ${page} names no file:\n${code}`),
      code,
    ]),
  );
}

function fail(message: string): never {
  throw new Error(message);
}

/** Types each line that starts with "> ", and expects to see just the lines below it. */
export async function expectTranscript(player: TestPlayer, transcript: string) {
  const exchanges = transcript.split(/^> /m).slice(1);
  expect(exchanges).not.toEqual([]);
  for (const exchange of exchanges) {
    const [line, ...seen] = exchange.trim().split("\n");
    expect(await player.type(line)).toBe(seen.join("\n"));
  }
}
