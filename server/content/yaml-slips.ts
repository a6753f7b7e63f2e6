import type { Document, ErrorCode } from "yaml";
import { causesIn, cureOfText, type Slip } from "./yaml-causes.ts";

const CURES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  BAD_DQ_ESCAPE: "In double quotes a \\ starts an escape. Double it, or use single quotes.",
  BAD_INDENT: "Line this up with its neighbours.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: 'Check the indentation, and that each key ends with ": ".',
  MISSING_CHAR: "Check that each quote and bracket is closed, and that each key has its colon.",
};

const MAY_HAVE_ALIAS = /(?:^|[\s[,{])\*/;

/** The faults of a file's syntax. Where the parser notices one only further on, it is shown where it was made. */
export function slipsIn(documents: readonly Document.Parsed[], text: string): Slip[] {
  const faults = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  const slips = faults.map(({ pos: [offset], code, message }): Slip => {
    const cure = CURES[code] ?? "Check the punctuation here, and put unusual text in quotes.";
    const ofText = code === "TAB_AS_INDENT" ? undefined : cureOfText(text, offset);
    return { offset, message: `YAML syntax: ${message}. ${ofText ?? cure}` };
  });
  const tab = slips[faults.findIndex(({ code }) => code === "TAB_AS_INDENT")];
  if (tab) return [tab];
  if (slips.length === 0 && !MAY_HAVE_ALIAS.test(text)) return [];

  const causes = documents.flatMap((document) => causesIn(document, text));
  const derailing = causes.find(({ derails }) => derails);
  const all = [...causes, ...slips].sort((a, b) => a.offset - b.offset);
  return derailing ? all.filter(({ offset }) => offset <= derailing.offset) : all;
}
