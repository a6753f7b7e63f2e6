import { isPair, isScalar, isSeq, Scalar, type YAMLMap, type YAMLSeq } from "yaml";
import type { Spelling } from "./spelling.ts";

/** Where a value stands. */
export interface Surroundings {
  readonly parent?: YAMLMap | YAMLSeq;
  readonly index?: number;
  /** The nearest key. */
  readonly field?: string;
}

const COMMENT = /([ \t]*\n)?([ \t]*)#(.*)/y;
const ENDS_SENTENCE = /[.!?…。！？]["'”’)]?$/;
const LACKS_ITS_NOUN = /\b(?:a|an|the|of|with|and|marked|number)$/;
/** No sentence is cut into more pieces than this, and a long list must not be read again for each item. */
const MOST_PIECES = 12;

/** What YAML may have taken out of a text with no quotes. `aliased` has the anchors that are in use. */
export function cutOf(
  scalar: Scalar,
  around: Surroundings,
  source: string,
  aliased: ReadonlySet<string>,
): Spelling["cut"] {
  const { type, anchor, tag, range } = scalar;
  if (type !== Scalar.PLAIN || !range) return undefined;
  const text = scalar.source ?? "";
  if (tag === "!") return { by: "tag", whole: `! ${text}`.trim() };
  if (anchor && !aliased.has(anchor)) return { by: "anchor", whole: `&${anchor} ${text}`.trim() };
  return cutByComment(text, range, around, source) ?? cutByComma(text, around);
}

function cutByComment(
  text: string,
  [start, end]: readonly number[],
  { field }: Surroundings,
  source: string,
): Spelling["cut"] {
  COMMENT.lastIndex = end ?? 0;
  const [, lineEnd, space = "", comment] = COMMENT.exec(source) ?? [];
  if (comment === undefined) return undefined;
  const isText = lineEnd
    ? text !== "" && /^\d/.test(comment) && space.length > indentAt(source, start ?? 0) - 1
    : readsOn(text, space, comment.trimEnd(), field);
  return isText ? { by: "comment", whole: `${text} #${comment}`.trim() } : undefined;
}

/** A true comment is set off by spaces, or follows a text that is complete. */
function readsOn(text: string, space: string, comment: string, field: string | undefined): boolean {
  if (/^\d|^ \d+\.?$/.test(comment)) return true;
  if (space.length > 1 || /^(#|TODO|FIXME)/.test(comment)) return false;
  if (/^\S/.test(comment) || LACKS_ITS_NOUN.test(text)) return true;
  const isUnfinished = field !== "name" && text.includes(" ") && !ENDS_SENTENCE.test(text);
  return isUnfinished && /^ [\p{Ll}\d]/u.test(comment) && ENDS_SENTENCE.test(comment);
}

function indentAt(source: string, offset: number): number {
  return source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset + 1).search(/\S/);
}

function cutByComma(text: string, { parent, index = 0, field }: Surroundings): Spelling["cut"] {
  if (!parent?.flow || text === "") return undefined;
  if (!isSeq(parent)) {
    const pair = parent.items[index + 1];
    const next = isPair(pair) && pair.value === null ? plainText(pair.key) : undefined;
    return next === undefined ? undefined : { by: "comma", whole: `${text}, ${next}`, next };
  }
  const pieces = parent.items.slice(index, index + MOST_PIECES).map(plainText);
  const whole = sentenceFrom(pieces, field);
  return whole === undefined ? undefined : { by: "comma", whole };
}

/** The one sentence that the first items of a list seem to be. An item in quotes is `undefined`. */
export function sentenceFrom(
  pieces: readonly (string | undefined)[],
  field: string | undefined,
): string | undefined {
  const [first = "", second] = pieces;
  if (second === undefined || first === "" || ENDS_SENTENCE.test(first)) return undefined;
  const last = pieces.findIndex((piece) => piece === undefined || ENDS_SENTENCE.test(piece));
  if (pieces[last] !== undefined) return pieces.slice(0, last + 1).join(", ");
  if (/\b\d{1,3}$/.test(first) && /^\d{3} /.test(second)) return `${first},${second}`;
  const goesOn = field === "text" && /^\p{Lu}/u.test(first) && /^\p{Ll}/u.test(second);
  return goesOn ? `${first}, ${second}` : undefined;
}

function plainText(node: unknown): string | undefined {
  return isScalar(node) && node.type === Scalar.PLAIN ? node.source : undefined;
}
