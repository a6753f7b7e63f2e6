import { withoutColours } from "../../engine/words/colours.ts";
import { withColourTags } from "../read/colour.ts";
import type { CircleHelp } from "../read/help.ts";
import type { Ledger } from "../read/ledger.ts";
import { reflowManual, withPlainQuotes } from "../read/prose.ts";
import type { Yaml } from "./conversion.ts";

const LONGEST_KEY = 60;

/** The `help` section. */
export function convertHelp(entries: readonly CircleHelp[], ledger: Ledger): Yaml {
  const pages = new Map<string, Yaml>();
  for (const { at, keywords, isForStaff, text } of entries) {
    if (keywords.length === 0) {
      ledger.omit("Help: entries with no keyword", at, "not read");
      continue;
    }
    const base = keywords.join(" ").match(/[\p{L}\p{N}][\p{L}\p{N}-]*/u)?.[0] ?? "page";
    let key = base.slice(0, LONGEST_KEY);
    for (let number = 2; pages.has(key); number += 1)
      key = `${base.slice(0, LONGEST_KEY)}-${number}`;
    pages.set(key, { keywords, role: isForStaff ? "builder" : undefined, ...bodyOf(text) });
  }
  if (entries.length > 0) ledger.count("pages of help", pages.size);
  return Object.fromEntries(pages);
}

/** A closing "See also: DOORS, KEYS" becomes links. */
function bodyOf(written: string): Yaml {
  const text = withColourTags(withPlainQuotes(written), reflowManual);
  const start = text.search(/^ *see also\b(?![\s\S]*\n *see also\b)/im);
  const listed = withoutColours(text.slice(start)).replace(/^ *see also:?/i, "");
  if (start < 0 || /\p{Ll}|\n\n/u.test(listed)) return { text };
  const see = listed.toLowerCase().match(/"[^"]+"|[^\s,]+/g) ?? [];
  return {
    text: text.slice(0, start).trimEnd(),
    see: see.map((word) => word.replace(/^"|"$|(?<=\w)\.$/g, "")).filter(Boolean),
  };
}
