import { plainText, type Span, type Style, type StyledSpan } from "hearthwild/protocol";
import { fragment, isName, Phrase, type TextPiece, worded } from "./phrase.ts";

/**
 * Builds styled text. A Thing becomes its clickable name as each reader knows it, with a capital if
 * it starts a sentence.
 *
 * @example
 * ```ts
 * actor.tell(text`${the(thing)} is ${styled("bad", "locked")}. Try ${link("knock")}.`);
 * ```
 */
export function text(literals: TemplateStringsArray, ...pieces: readonly TextPiece[]): Span[] {
  const spans: Span[] = [];
  literals.forEach((literal, index) => {
    worded(literal, undefined, spans);
    worded(pieces[index] ?? "", undefined, spans);
  });
  return spans;
}

/** Marks some words with what they mean. Each client chooses how that looks. Names and links in them keep their own style. */
export function styled(style: Style, content: TextPiece): StyledSpan {
  if (typeof content !== "object") return { text: String(content), style };
  return new Phrase((reader) =>
    fragment(content, reader).map((span) =>
      typeof span === "string" ? styled(style, span) : span,
    ),
  );
}

/** Makes a span that sends a command when it is clicked. */
export function link(command: string, label: TextPiece = command): StyledSpan {
  if (typeof label !== "object") return { text: String(label), style: "command", command };
  return new Phrase((reader) => link(command, plainText(fragment(label, reader))));
}

/** Joins pieces as the game's language does: "a, b and c". With `"comma"`, it is "a, b, c". */
export function series(
  items: readonly TextPiece[],
  conjunction: "and" | "or" | "comma" = "and",
): StyledSpan {
  return new Phrase(({ language: { joiners } }) =>
    items.map((item, index) =>
      index === 0 ? item : [joiners[index === items.length - 1 ? conjunction : "comma"], item],
    ),
  );
}

/** Rewrites the plain words of a piece once they are known, as for a capital or a heading. */
export function reshaped(piece: TextPiece, shape: (words: string) => TextPiece): StyledSpan {
  return new Phrase((reader) => shape(plainText(fragment(piece, reader))));
}

/** For authors' words only, never a player's: what stands in backticks becomes a clickable command. */
export function prose(authored: string, style?: Style): Span[] {
  const spans = authored.split("`").map((piece, index): Span => {
    if (index % 2 === 0) return style ? styled(style, piece) : piece;
    // CAPITALS stand for what the player must fill in, so a click would send nonsense.
    // A click on a staff command would run a builder's words with an admin's role.
    return /@|\b[A-Z]{2,}\b/.test(piece) ? styled("command", piece) : link(piece);
  });
  return spans.filter((span) => (typeof span === "string" ? span : span.text) !== "");
}

/** Could two readers get different words for it? */
export function waitsForReader(span: unknown): boolean {
  return (
    span instanceof Phrase || (typeof span === "object" && !!span && isName(span as StyledSpan))
  );
}
