import { expect } from "vitest";
import type { Definitions } from "../../../engine/compiler/definitions.ts";
import type { Module } from "../../../engine/modules/module.ts";
import { gatherRules } from "../../../engine/modules/rules.ts";
import { definitionTypes } from "../../../features/blueprint/definition-types.ts";
import { builtIn } from "../../../staff/built-in.ts";
import { plainGame } from "../../../test-support/scenes.ts";
import { parseSource, syntaxOf } from "../../parse-source.ts";
import { evenedOut, type Source } from "../../read-sources.ts";
import { WorldFiles } from "../../world-files.ts";
import { meaningsOfStored, meaningsOfWritten } from "../meaning.ts";
import { updateSources } from "../update-sources.ts";

export type Files = Record<string, string>;

export function sourcesOf(files: Files): Source[] {
  return Object.entries(files).map(([file, text]) => ({ file, text }));
}

/** Reads and updates files by the rules of a game. */
export function updater(game: Module = plainGame()) {
  const rules = gatherRules([builtIn, game]);
  const types = definitionTypes(rules);

  function read(files: Files): Definitions {
    const world = new WorldFiles(rules, () => undefined);
    for (const source of sourcesOf(files)) {
      const file = syntaxOf(evenedOut(source));
      const { documents, spellings, syntax, duplicates } = parseSource(evenedOut(source));
      expect([...syntax, ...duplicates], source.text).toEqual([]);
      for (const [index, value] of documents.entries())
        world.addDocument(file, index, { value, spellings: spellings[index] ?? [] });
    }
    return world.definitions;
  }

  function updateOnce(files: Files, authored: Definitions, root = "."): Files {
    const home = { root, names: Object.keys(files) };
    const sources = updateSources(types, sourcesOf(files), authored, home);
    return Object.fromEntries(sources.map(({ file, text }) => [file, text]));
  }

  /** The result must mean what is authored, and a second update must leave it alone. */
  function update(files: Files, authored: Definitions, root = "."): Files {
    const updated = updateOnce(files, authored, root);
    expect(meaningsOfWritten(types, read(updated))).toEqual(meaningsOfStored(types, authored));
    expect(updateOnce(updated, authored, root)).toEqual(updated);
    return updated;
  }

  /** The definitions of files as a server would hold them, but for the numbers of placements. */
  const meant = (files: Files) => meaningsOfWritten(types, read(files));
  return { rules, types, read, meant, update, updateOnce };
}
