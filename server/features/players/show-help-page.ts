import type { Span } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { withColours } from "../../engine/words/colours.ts";
import { capitalized } from "../../engine/words/english.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { link, prose, series, styled } from "../../engine/words/spans.ts";
import type { TitledPage } from "./help-pages.ts";

export const pageSays = defineSentences("help.pages", {
  few: "<strong>About this world</strong>: {pages}",
  many: "<strong>About this world</strong>: {count, number} pages. Ask for any word, or pick a letter: {letters}",
  starting: 'Pages that start with "{typed}": {pages}.',
  see: "<muted>See also: {pages}</muted>",
  misspelt: 'There is no help on "{typed}". Did you mean {meant}?',
  unknown: 'There is no help on "{typed}". Type `help` for a list.',
});

/** More than this are listed by their first letters. */
const MOST_LISTED = 20;
/** A drawing has backticks too, so only a pair around words makes a link. */
const COMMAND = /(`[\p{L}@][^`\n]*`)/u;

export function showPage(reader: Thing, { title, text, see = [] }: TitledPage): void {
  reader.tell([styled("title", capitalized(title))]);
  const spans = withColours(text.trimEnd()).flatMap((span) =>
    typeof span === "string" ? withLinks(span) : span,
  );
  if (spans.length > 0) reader.tell(spans);
  if (see.length > 0) reader.tell(pageSays.see({ pages: linksTo(see) }));
}

/** The world's line in the list that `help` alone gives. */
export function listPages(reader: Thing, pages: ReadonlyMap<string, TitledPage>): void {
  const names = onePerPage(pages, "");
  if (names.length > MOST_LISTED)
    reader.tell(pageSays.many({ count: names.length, letters: initialsOf(pages) }));
  else if (names.length > 0) reader.tell(pageSays.few({ pages: linksTo(names) }));
}

function initialsOf(pages: ReadonlyMap<string, TitledPage>): Span[] {
  const initials = new Set([...pages.keys()].sort().flatMap((word) => word.match(/^\p{L}/u) ?? []));
  return [...initials].flatMap((letter) => [" ", link(`help ${letter}*`, letter)]).slice(1);
}

/** For each page that has a keyword which starts so, the first such, in alphabetical order. */
export function onePerPage(pages: ReadonlyMap<string, TitledPage>, start: string): string[] {
  const fitting = [...pages].filter(([keyword]) => keyword.startsWith(start)).reverse();
  return [...new Map(fitting.map(([keyword, page]) => [page, keyword])).values()].sort();
}

export function linksTo(keywords: readonly string[]): Span {
  return series(keywords.map((keyword) => link(`help ${keyword}`, keyword)));
}

function withLinks(words: string): Span[] {
  return words.split(COMMAND).flatMap((piece, place) => (place % 2 === 1 ? prose(piece) : piece));
}
