/** A list of more than this is summed up. */
export const LONGEST_LIST = 250;

/** Puts the first letter in upper case. */
export function capitalized(text: string): string {
  const [first = ""] = text;
  const capital = first.toUpperCase();
  return capital === first ? text : capital + text.slice(first.length);
}

/** Joins words as a sentence does: "a, b and c". */
export function listOf(items: readonly string[], conjunction = "and"): string {
  return joined(items, conjunction).join("");
}

/** The items, with commas and the conjunction between them. */
export function joined<T>(items: readonly T[], conjunction = "and"): (T | string)[] {
  const pieces: (T | string)[] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0) pieces.push(index === items.length - 1 ? ` ${conjunction} ` : ", ");
    pieces.push(item);
  }
  return pieces;
}

/** The first of a long list as `shown` puts them, and then "12 more". */
export function cutShort<T, Shown>(
  items: readonly T[],
  shown: (item: T) => Shown,
): (Shown | string)[] {
  const first = items.slice(0, LONGEST_LIST).map((item) => shown(item));
  return items.length > first.length ? [...first, `${items.length - first.length} more`] : first;
}

export function withoutArticle(name: string): string {
  return name.replace(/^(an?|the|some) /i, "");
}

/** "a trapdoor" becomes "the trapdoor". A name with no article stays as it is. */
export function definite(name: string): string {
  return name.replace(/^(an?|some) /i, "the ");
}

/** The words of a name or of what a player typed, without case, accents or possessives. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’]s\b/g, "");
  return plain.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [];
}

/** "bow deeply" becomes "bows deeply"; "bows" stays as it is. */
export function thirdPerson(phrase: string): string {
  return phrase.replace(/^\S+/, (verb) => {
    if (/(ss|sh|ch|x|z|o)$/.test(verb)) return `${verb}es`;
    return verb.endsWith("s") ? verb : `${verb.replace(/([^aeiou])y$/, "$1ie")}s`;
  });
}

/** Writes a number with its sign: "+2", "+0", "-1". */
export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** "1 area", "2 areas" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A count that may be too great to read, or to hold exactly. */
export function inFigures(count: number): string {
  return count > 1e12 ? "more than a trillion" : String(count);
}
