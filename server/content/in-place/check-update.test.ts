import { expect, test } from "vitest";
import { DEFAULT_SIZE_LIMITS } from "../../features/blueprint/headcount.ts";
import { DraftFiles } from "../draft-files.ts";
import { fileSetOf } from "../file-set.ts";
import { ParsedWorld } from "../parsed-world.ts";
import { checkUpdate } from "./check-update.ts";
import { sourcesOf, updater } from "./test-support/updating.ts";
import { unappliedKeys } from "./unapplied.ts";

const { rules, types, meant } = updater();
const HUT = "area: t\nstart: a\nrooms:\n  a: { name: A }\n";

/** Checks the text that an update of `old` gave, where `authored` is what it should mean. */
async function check(old: string, updated: string, authored = updated) {
  const files = fileSetOf(".", sourcesOf({ "t.yaml": old }));
  const draft = new DraftFiles(files);
  if (updated !== old) draft.write({ file: "t.yaml", text: updated });
  const update = {
    before: new ParsedWorld(rules, files),
    draft,
    areas: ["t"],
    authoredIn: async () => meant({ "t.yaml": authored }),
  };
  const limits = { ...DEFAULT_SIZE_LIMITS, worldFileBytes: 1000 };
  const { newErrors, misreadings } = await checkUpdate(rules, update, limits);
  return [...newErrors, ...misreadings];
}

test("text that does not mean what is authored is caught, with its place", async () => {
  expect(await check(HUT, HUT, HUT.replace("name: A", "name: B"))).toEqual([
    expect.stringMatching(/^t.yaml:4:3: The change to room:t\/a cannot be fitted/),
  ]);
});

test("a new error counts, and one that has only moved does not", async () => {
  const faulty = `${HUT}  b: { exits: { up: gone } }\n`;
  expect(await check(HUT, faulty)).toEqual([expect.stringContaining('no room "gone"')]);
  expect(await check(faulty, `name: T\n${faulty}`)).toEqual([]);
});

test("a definition is unapplied if it is neither what the server read nor what it would write", () => {
  const named = (name: string) => meant({ "t.yaml": HUT.replace("name: A", `name: ${name}`) });
  const stored = { files: named("A"), authored: named("B") };
  expect(["A", "B", "C"].map((name) => unappliedKeys(types, named(name), stored))).toEqual([
    [],
    [],
    ["room:t/a"],
  ]);
  expect(unappliedKeys(types, meant({ "t.yaml": "area: t\nstart: a" }), stored)).toEqual([
    "room:t/a",
  ]);
});
