import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { messagesOf } from "./hosting/messages.ts";
import { everyKit } from "./kits/test-support/every-kit/game.ts";
import { unkeyedSentences } from "./test-support/unkeyed-sentences.ts";

/** Only builders, authors and operators read what these say. */
const NOT_FOR_PLAYERS = [
  "circle/scripts/(fields|review|core/run|typing/verb-lists)",
  "cli/",
  "content/",
  "editor/",
  "http/",
  "importing/",
  "serving/",
  "storage/",
  "testing/",
  "staff/building/",
  "staff/scripting/",
  "staff/repair/",
  "staff/mending/",
  "engine/(compiler|modules|schema|kinds)/",
  "engine/core/(json|not-loaded|setting-error|store)",
  "engine/text/suggest",
  "engine/words/english",
  "features/(areas|blueprint|checking|live-update|placements|renames)/",
  "features/frontier/(check-frontier|definitions)",
  "kits/quests/(quest|conversation).ts",
  "hosting/(desk|doctor|games|opening|outside|page|turns)/",
  "hosting/sandbox/",
  "transports/websocket/read-frame",
  // `scriptOf` gives each of these its keys.
  "kits/socials/standard-socials",
];

const sources = readdirSync(import.meta.dirname, { recursive: true })
  .filter((path) => /(?<!\.test|\.d)\.ts$/.test(path) && !/test-support|node_modules/.test(path))
  .map((path) => ({ path, source: readFileSync(join(import.meta.dirname, path), "utf8") }));

test("every sentence that a player can read has a key", () => {
  const exempt = new RegExp(`^(${NOT_FOR_PLAYERS.join("|")})`);
  const unkeyed = sources
    .filter(({ path }) => !exempt.test(path))
    .flatMap(({ path, source }) => unkeyedSentences(source).map((found) => `${path}:${found}`));
  expect(unkeyed).toEqual([]);
});

test("every group of sentences is listed by a module, so that a game can reword it", () => {
  const listed = Object.keys(messagesOf(everyKit));
  const groups = sources.flatMap(({ source }) =>
    [...source.matchAll(/^(?! \*).*defineSentences\(\s*"([^"]+)"/gm)].map(([, group]) => group),
  );
  expect(groups.length).toBeGreaterThan(10);
  expect(groups.filter((group) => !listed.some((key) => key.startsWith(`${group}.`)))).toEqual([]);
});

test.each([
  'actor.tell("You feel better.");',
  'refuse("Never.");',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source to be searched
  "announce(room, text`${actor} waves.`);",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source to be searched
  "const reason = () => `Only ${count}.`;",
])("the search finds the sentence in %s", (source) => {
  expect(unkeyedSentences(source)).toHaveLength(1);
});
