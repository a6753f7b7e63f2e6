import { isPair, isScalar, isSeq, Scalar, type YAMLMap, type YAMLSeq } from "yaml";
import { cutByComment, ENDS_SENTENCE } from "./comments.ts";
import type { Spelling } from "./spelling.ts";

/** Where a value stands. */
export interface Surroundings {
  readonly parent?: YAMLMap | YAMLSeq;
  readonly index?: number;
  /** The nearest key. */
  readonly field?: string;
}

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
  return cutByComment(text, range, around.field, source) ?? cutByComma(text, around);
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
