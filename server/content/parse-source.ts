import type { Json } from "../engine/core/json.ts";
import type { Spelling } from "../features/checking/typed/spelling.ts";
import { type Finding, startOf } from "./finding.ts";
import { JsonFile } from "./json-file.ts";
import { isJsonFile } from "./other-json.ts";
import type { Source } from "./read-sources.ts";
import { YamlFile } from "./yaml-file.ts";

export interface ParsedFile {
  readonly file: string;
  /** What can be made of the file, even if it has faults. None if its aliases cannot be expanded. */
  readonly documents: readonly Json[];
  /** For each document, what was typed where the parser read something else. */
  readonly spellings: readonly (readonly Spelling[])[];
  readonly syntax: readonly Finding[];
  readonly duplicates: readonly Finding[];
}

/** With the documents as JSON text, which crosses between threads faster than objects do. */
export interface PackedFile extends Omit<ParsedFile, "documents" | "spellings"> {
  readonly json: string;
  readonly spellings: string;
}

export function syntaxOf(source: Source): YamlFile | JsonFile {
  return isJsonFile(source.file) ? new JsonFile(source.file, source.text) : new YamlFile(source);
}

export function parseSource(source: Source): ParsedFile {
  return unpack(parseAndPack(source));
}

export function parseAndPack(source: Source): PackedFile {
  const { file } = source;
  const tree = syntaxOf(source);
  const [syntax, duplicates] = [tree.syntaxErrors(), tree.duplicateKeys()];
  try {
    const spellings: Spelling[][] = [];
    const json = tree.valuesAsText(spellings);
    return { file, json, spellings: JSON.stringify(spellings), syntax, duplicates };
  } catch (error) {
    const cause = error instanceof Error ? error.message.split("\n")[0] : error;
    const message = `The YAML aliases in this file cannot be expanded (${cause}). Write the values out, or share them through a kind.`;
    if (syntax.length === 0) syntax.push({ at: startOf(file), message });
    return { file, json: "[]", spellings: "[]", syntax, duplicates };
  }
}

export function unpack({ json, spellings, ...rest }: PackedFile): ParsedFile {
  return { ...rest, documents: JSON.parse(json), spellings: JSON.parse(spellings) };
}
