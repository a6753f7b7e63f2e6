import { type Document, parseAllDocuments } from "yaml";
import { spellYaml } from "../../features/checking/typed/spell-yaml.ts";
import { withPlainLines } from "../read-sources.ts";
import { PARSE_OPTIONS } from "../yaml-file.ts";
import { DocumentSplicer } from "./document-splicer.ts";
import { habitsOf } from "./habits.ts";
import { lineStart, nextLine, pastInnerComments } from "./lines.ts";
import type { Patch } from "./patch.ts";
import { applySplices, deletion, insertion, lineEndIn, type Splice } from "./splices.ts";
import { endOf } from "./written-entries.ts";

/**
 * Carries out a patch on each document of a file's exact text, and leaves all else as it is.
 * A document with no patch is removed, and `appended` are the texts of new ones.
 */
export function spliceFile(
  exact: string,
  patches: readonly (Patch | undefined)[],
  appended: readonly string[] = [],
): string {
  if (appended.length === 0 && patches.every((patch) => patch?.action === "keep")) return exact;
  const missingEnd = /[\r\n]$/.test(exact) ? "" : lineEndIn(exact);
  const text = withPlainLines(exact + missingEnd);
  const documents = [...parseAllDocuments(text, { ...PARSE_OPTIONS, keepSourceTokens: true })];
  for (const document of documents) spellYaml(document);
  const habits = habitsOf(text, documents);
  const splices = documents.flatMap((document, index) => {
    const patch = patches[index];
    return patch
      ? new DocumentSplicer(text, document, habits).splicesFor(patch)
      : [removalOf(text, document)];
  });
  const additions = appended.map((document) => insertion(text.length, `---\n${document}`));
  const result = applySplices(exact + missingEnd, [...splices, ...additions]);
  return result.slice(0, result.length - missingEnd.length);
}

/** From its `---`, if it has one. Comments above that may speak of the whole file. */
function removalOf(text: string, { range, contents }: Document.Parsed): Splice {
  const below = nextLine(text, endOf(text, contents) ?? range[0]);
  return deletion(lineStart(text, range[0]), pastInnerComments(text, below, 0));
}
