import { COLOURS, type Colour, plainText, type Span } from "hearthwild/protocol";

const PAIR = new RegExp(`<(${COLOURS.join("|")})>(.*?)</\\1>`, "gs");

/**
 * For authors' words only, never a player's: what stands between the tags of a colour gets that
 * colour. Any other tag, and one that is not closed, is text.
 *
 * @example
 * ```ts
 * actor.tell(withColours("The coals are <bright-red>hot</bright-red>."));
 * ```
 */
export function withColours(authored: string): Span[] {
  return spansIn(authored, undefined);
}

/** An author's words without the tags of their colours. */
export function withoutColours(authored: string): string {
  return authored.includes("</") ? plainText(withColours(authored)) : authored;
}

function spansIn(authored: string, style: Colour | undefined): Span[] {
  const pieces = authored.split(PAIR);
  return pieces.flatMap((text, place) => {
    if (place % 3 === 1 || text === "") return [];
    if (place % 3 === 2) return spansIn(text, pieces[place - 1] as Colour);
    return style ? { text, style } : text;
  });
}

/** The parts of some spans that lie between two places in their text. */
export function spansBetween(spans: readonly Span[], start: number, end = Infinity): Span[] {
  let at = 0;
  return spans.flatMap((span) => {
    const whole = plainText([span]);
    const text = whole.slice(Math.max(0, start - at), Math.max(0, end - at));
    at += whole.length;
    if (text === "") return [];
    return typeof span === "string" ? text : { ...span, text };
  });
}
