import { isMistypedClaim } from "./mistyped-claim.ts";

/** @internal What stands for a secret, on a screen or in a log. */
export const MASK = "••••••••";

/** @internal */
export interface SecretLine {
  /** Up to and with the verb. */
  readonly open: string;
  /** All that follows, which may be nothing. */
  readonly secret: string;
  /** The verb asks a secret question. */
  readonly asks: boolean;
}

/**
 * @internal Splits a typed line where a secret would begin: after `@claim`, even mistyped, or after `password` or
 * a start of it that fits no other verb. Undefined for a line with neither. `alsoPassword` has the
 * verbs that a game's language adds to that command.
 */
export function splitAtSecret(
  line: string,
  verbs: readonly string[],
  alsoPassword: readonly string[] = [],
): SecretLine | undefined {
  const [open = "", word = ""] = /^\s*(\S+)/.exec(line) ?? [];
  if (!verbs.includes(word.toLowerCase()) && isMistypedClaim(word.toLowerCase())) {
    const secret = line.slice(open.length).trim();
    if (secret !== "") return { open, secret, asks: false };
  }
  for (const { 0: found, 1: verb, index } of line.matchAll(
    /@claim\b|(?:^|;)\s*(\p{L}[\p{L}\p{M}]*)(?![\p{L}\p{M}\d_])/giu,
  )) {
    const end = index + found.length;
    const secret = line.slice(end).trim();
    if (verb === undefined || meansPassword(verb.toLowerCase(), verbs, alsoPassword))
      return { open: line.slice(0, end), secret, asks: verb !== undefined || secret === "" };
  }
  return undefined;
}

function meansPassword(word: string, verbs: readonly string[], also: readonly string[]): boolean {
  const names = ["password", ...also];
  if (names.includes(word)) return true;
  return (
    (word === "passwd" || names.some((name) => name.startsWith(word))) &&
    verbs.every((verb) => names.includes(verb) || !verb.startsWith(word))
  );
}
