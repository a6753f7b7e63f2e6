/** A letter with its accents, a number or an amount. A keycap or ℹ️ is an emoji, and none of these. */
const WORD_END = /[\p{L}\p{N}\p{Sc}%°](?:(?![\ufe0f\u20e3])[\p{M}\u200c\u200d])*[)\]}）'’]*$/u;
const SINGLE_QUOTED = /(?:^|\s)['‘‚].*['’]$/u;
const FACE = /(?:^|\s)[:;=][-']?[DPpOo3]$/;

/**
 * Adds a full stop only where the text breaks off after a word. Scripts have too many ways of ending
 * a sentence to list, and a quotation, a dash or an emoji ends one too.
 */
export function withFullStop(words: string): string {
  const trimmed = words.trimEnd();
  const isOpen = WORD_END.test(trimmed.slice(-32)) && !FACE.test(trimmed) && !isQuoted(trimmed);
  return isOpen ? `${trimmed}.` : trimmed;
}

function isQuoted(words: string): boolean {
  return /['’]$/.test(words) && SINGLE_QUOTED.test(words);
}
