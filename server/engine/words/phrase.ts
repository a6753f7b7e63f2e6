import { COLOURS, plainText, type Span, type StyledSpan } from "hearthwild/protocol";
import { capitalized } from "./english.ts";
import { ENGLISH, type Language } from "./language.ts";

/** Text for a player: plain, or spans as the `text` tag and keyed sentences make them. */
export type Message = string | readonly Span[];

/** Something that a sentence can name, as it can a Thing. */
export interface Mentionable {
  /** Its clickable name, which each reader gets as they know it. */
  mention(): StyledSpan;
}

/** What `text` and a sentence's placeholders take. */
export type TextPiece = Span | number | Mentionable | readonly TextPiece[];

/** What fills a sentence's placeholders. */
export type Values = Readonly<Record<string, TextPiece>>;

/** A sentence's text, ready to be filled. */
export type Pattern = (values: Values, reader: Reader) => TextPiece;

/** All that words may depend on. Those who get the same answers from it can share the same words. */
export interface Reader {
  readonly language: Language;
  /** It sees all, and knows everything by its own name, so Things that are alike may be judged as one. */
  readonly isCommon: boolean;
  /** The game's own text for a key, if it has one. A sentence whose key another has taken over gets none. */
  rewording(key: string, asWritten?: string): Pattern | undefined;
  canSee(subject: Mentionable): boolean;
  /** What they call it, if that is not its own name. */
  aliasOf(subject: Mentionable): string | undefined;
}

/** Reads every sentence as it was written, and knows everything by its own name. */
export const PLAIN_READER: Reader = {
  language: ENGLISH,
  isCommon: true,
  rewording: () => undefined,
  canSee: () => true,
  aliasOf: () => undefined,
};

/** A span whose words wait for their reader. */
export class Phrase implements StyledSpan {
  readonly #words: (reader: Reader) => TextPiece;

  constructor(words: (reader: Reader) => TextPiece) {
    this.#words = words;
  }

  get text(): string {
    return plainText(worded(this, PLAIN_READER));
  }

  wordsFor(reader: Reader): TextPiece {
    return this.#words(reader);
  }

  toJSON(): string {
    return this.text;
  }
}

/** A symbol, so that JSON leaves it out and a copy of the span keeps it. */
export const NAMED: unique symbol = Symbol("named");

/** A span that holds a name, and whose name that is. */
export interface NameSpan extends StyledSpan {
  readonly [NAMED]: { readonly subject: Mentionable; readonly isDefinite: boolean };
}

/** Flattens pieces into spans. With no reader, phrases and names are left to wait for one. */
export function worded(piece: TextPiece, reader?: Reader, spans: Span[] = []): Span[] {
  if (typeof piece === "string" || typeof piece === "number")
    appendPlain(spans, reader ? afterName(spans, String(piece)) : String(piece));
  else if (piece instanceof Phrase) {
    if (reader) worded(piece.wordsFor(reader), reader, spans);
    else spans.push(piece);
  } else if (isList(piece)) for (const inner of piece) worded(inner, reader, spans);
  else if (isMentionable(piece)) worded(piece.mention(), reader, spans);
  else if (typeof piece?.text !== "string") throw new TypeError(NO_PIECE);
  else appendStyled(spans, reader && isName(piece) ? asKnownTo(reader, piece) : piece);
  return spans;
}

/** As `worded`, for what may stand in the middle of a sentence, and so gets no capital. */
export function fragment(piece: TextPiece, reader: Reader): Span[] {
  return worded(piece, reader, [{ text: "" }]).slice(1);
}

export function isMentionable(piece: TextPiece): piece is Mentionable {
  return typeof (piece as Partial<Mentionable> | undefined)?.mention === "function";
}

export function isName(span: StyledSpan): span is NameSpan {
  return NAMED in span;
}

// Not for players, but for authors.
const NO_PIECE = "A message is made of strings, numbers, Things and spans, and nothing else.";

function isList(piece: TextPiece): piece is readonly TextPiece[] {
  return Array.isArray(piece);
}

function asKnownTo(reader: Reader, name: NameSpan): NameSpan {
  const { subject, isDefinite } = name[NAMED];
  const alias = reader.aliasOf(subject);
  if (alias === undefined) return name;
  if (!reader.canSee(subject)) return { text: alias, [NAMED]: name[NAMED] };
  const text = isDefinite ? reader.language.definite(alias) : alias;
  // Its own colour would give away what is in disguise.
  const style = COLOURS.some((colour) => colour === name.style) ? "item" : name.style;
  return { ...name, text, style, command: name.command && `look ${alias}` };
}

/** A name such as "Soap & Co." ends its sentence by itself. */
function afterName(spans: readonly Span[], plain: string): string {
  const last = plain[0] === "." && plain[1] !== "." ? spans.at(-1) : undefined;
  const isEnded = typeof last === "object" && isName(last) && /\p{STerm}$/u.test(last.text);
  return isEnded ? plain.slice(1) : plain;
}

function appendPlain(spans: Span[], plain: string): void {
  const last = spans.at(-1);
  if (typeof last === "string") spans[spans.length - 1] = last + plain;
  else if (plain !== "") spans.push(plain);
}

function appendStyled(spans: Span[], span: StyledSpan): void {
  const takesCapital = isName(span) || span.style === "item" || span.style === "npc";
  const text = takesCapital && startsSentence(spans) ? capitalized(span.text) : span.text;
  spans.push(text === span.text ? span : { ...span, text });
}

function startsSentence(spans: readonly Span[]): boolean {
  const last = spans.at(-1);
  return last === undefined || (typeof last === "string" && /[.!?] $|[¡¿]$/.test(last));
}
