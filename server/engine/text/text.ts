import type { Span, Style, StyledSpan } from "hearthwild/protocol";
import { defineService } from "../core/service.ts";
import { Thing } from "../core/thing.ts";
import { capitalized, definite } from "./english.ts";

/** What `text` takes between its words. */
export type TextPiece = Span | number | Thing | readonly TextPiece[];

/** Decides the style of a Thing's name. */
export const NameStyle = defineService<(thing: Thing) => Style>(() => () => "item");

/**
 * Builds styled text. A Thing becomes its clickable name, with a capital if it starts a sentence.
 *
 * @example
 * ```ts
 * actor.tell(text`${the(thing)} is ${styled("bad", "locked")}. Try ${link("knock")}.`);
 * ```
 */
export function text(literals: TemplateStringsArray, ...pieces: readonly TextPiece[]): Span[] {
  const spans: Span[] = [];
  literals.forEach((literal, index) => {
    append(spans, literal);
    append(spans, pieces[index] ?? "");
  });
  return spans;
}

/** Marks some words with what they mean. Each client chooses how that looks. */
export function styled(style: Style, content: string | number): StyledSpan {
  return { text: String(content), style };
}

/** Makes a span that sends a command when it is clicked. */
export function link(command: string, label = command): StyledSpan {
  return { text: label, style: "command", command };
}

/** The clickable name of a Thing that is already known: "the trapdoor". */
export function the(thing: Thing): StyledSpan {
  return nameOf(thing, definite(thing.name));
}

export function nameOf(thing: Thing, label = thing.name): StyledSpan {
  return { text: label, style: thing.world.use(NameStyle)(thing), command: `look ${thing.name}` };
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

function append(spans: Span[], piece: TextPiece): void {
  if (piece instanceof Thing) append(spans, nameOf(piece));
  else if (typeof piece === "string" || typeof piece === "number")
    appendPlain(spans, String(piece));
  else if (!("text" in piece)) for (const inner of piece) append(spans, inner);
  else
    spans.push(
      isName(piece) && startsSentence(spans) ? { ...piece, text: capitalized(piece.text) } : piece,
    );
}

function appendPlain(spans: Span[], plain: string): void {
  const last = spans.at(-1);
  if (typeof last === "string") spans[spans.length - 1] = last + plain;
  else if (plain !== "") spans.push(plain);
}

function isName({ style }: StyledSpan): boolean {
  return style === "item" || style === "npc";
}

function startsSentence(spans: readonly Span[]): boolean {
  const last = spans.at(-1);
  return last === undefined || (typeof last === "string" && /[.!?] $/.test(last));
}
