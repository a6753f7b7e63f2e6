/** Splits off the first word, in lower case. */
export function firstWord(line: string): [word: string, rest: string] {
  const trimmed = line.trim();
  const end = trimmed.search(/\s/);
  return end < 0
    ? [trimmed.toLowerCase(), ""]
    : [trimmed.slice(0, end).toLowerCase(), trimmed.slice(end).trimStart()];
}

/** Splits a line into its verb and the rest. A verb may be two words, even apart ("put cap on"), or a sign with no space after it. */
export function parseLine(
  line: string,
  verbs: { has(verb: string): boolean },
): [verb: string, args: string] {
  const [first, rest] = firstWord(line);
  if (rest !== "") {
    const [second, after] = firstWord(rest);
    if (verbs.has(`${first} ${second}`)) return [`${first} ${second}`, after];
    const [, object, particle] = /^(.*)\s(on|off|up|down|out)$/i.exec(rest) ?? [];
    const phrasal = `${first} ${particle?.toLowerCase()}`;
    if (object !== undefined && verbs.has(phrasal)) return [phrasal, object.trimEnd()];
  }
  const sign = first.charAt(0);
  if (first.length > 1 && !/\w/.test(sign) && verbs.has(sign)) return [sign, line.trim().slice(1)];
  return [rest === "" ? first.replace(/(?<=\p{L})[.!]$/u, "") : first, rest];
}

/** Splits "coin in sack" at the last of the given words. Without one, the second half is undefined. */
export function splitAt(
  args: string,
  prepositions: readonly string[],
): [before: string, after: string | undefined] {
  const match = new RegExp(`^(.*\\S)\\s+(?:${prepositions.join("|")})\\s+(.+)$`, "i").exec(
    args.replace(/\s+/g, " "),
  );
  return match?.[1] ? [match[1], match[2]] : [args, undefined];
}

/** Takes one of the given words off the front: "at the bell" becomes "the bell". */
export function withoutLeading(args: string, words: readonly string[]): string {
  const typed = args.toLowerCase();
  const found = words.find(
    (word) => typed.startsWith(word) && /\s/.test(typed.charAt(word.length)),
  );
  return found === undefined ? args : args.slice(found.length).trimStart();
}
