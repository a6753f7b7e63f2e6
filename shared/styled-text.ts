/** What a piece of text means. Each transport chooses how that looks; an unknown style is plain. */
export const STYLES = [
  "title",
  "exit",
  "item",
  "npc",
  "player",
  "speech",
  "command",
  "strong",
  "muted",
  "good",
  "bad",
  "warning",
  "magic",
] as const;

export type Style = (typeof STYLES)[number];

export interface StyledSpan {
  readonly text: string;
  readonly style?: Style;
  /** Makes the span clickable: the line that a click sends. */
  readonly command?: string;
}

export type Span = string | StyledSpan;

export function plainText(spans: readonly Span[]): string {
  return spans.map((span) => (typeof span === "string" ? span : span.text)).join("");
}

// Whole escape sequences go first, so that their parameters do not linger as litter.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what we remove
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
const BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** @internal One line of text that cannot clear, recolour, reorder or forge anything on a screen. */
export function harmlessLine(line: string): string {
  return line.replace(ESCAPE_SEQUENCE, "").replace(BREAKS, " ").replace(UNPRINTABLE, "");
}

/** @internal As {@link harmlessLine}, for text whose line breaks are meant. */
export function harmlessText(text: string): string {
  return text.split(/\r?\n/).map(harmlessLine).join("\n");
}
