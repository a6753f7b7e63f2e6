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
 * @internal Splits a typed line where a secret would begin: after `@claim`, or after `password` or
 * a start of it that fits no other verb. Undefined for a line with neither.
 */
export function splitAtSecret(line: string, verbs: readonly string[]): SecretLine | undefined {
  for (const { 0: found, 1: verb, index } of line.matchAll(/@claim\b|(?:^|;)\s*(p[a-z]*)\b/gi)) {
    const end = index + found.length;
    const secret = line.slice(end).trim();
    if (verb === undefined || meansPassword(verb.toLowerCase(), verbs))
      return { open: line.slice(0, end), secret, asks: verb !== undefined || secret === "" };
  }
  return undefined;
}

function meansPassword(word: string, verbs: readonly string[]): boolean {
  if (word === "password") return true;
  return (
    (word === "passwd" || "password".startsWith(word)) &&
    verbs.every((verb) => verb === "password" || !verb.startsWith(word))
  );
}
