import { Document, isCollection, isPair, isScalar, isSeq, Scalar, visit } from "yaml";
import type { Json } from "../../../../shared/editor/values.ts";

const LONG_TEXT = 60;
/** A list or a map that is no longer than this goes on one line. */
const SHORT = 44;
/** These have a line for each entry, however short. */
const LISTED = ["exits", "behaviors", "events", "contents"];
/** Words with single spaces and line breaks between them, which fold and unfold without change. */
const PROSE = /^\S+(( |\n+)\S+)*\n?$/;
/** Lines whose spacing matters, as in a map, a sign or a script. */
const DRAWING = /^ *\S.*(\n+.*\S.*)+\n?$/;
const OLD_BOOLEAN = /^(yes|no|on|off)$/i;

/** In the styles of an exported world file. The view wraps long lines, so they are not broken here. */
export function writeYaml(value: Json): string {
  const document = new Document(value, { aliasDuplicateObjects: false, merge: true });
  visit(document, {
    Scalar(place, scalar, path) {
      if (place === "key" || typeof scalar.value !== "string") return;
      const holder = path.at(-1);
      const isCode = isPair(holder) && String(holder.key) === "code";
      // With no quotes, it would seem the end of a sentence that a comma has cut.
      const isDoubtful = isSeq(holder) && holder.flow && /[.!?…]\W?$/.test(scalar.value);
      scalar.type = isDoubtful ? Scalar.QUOTE_DOUBLE : styleOf(scalar.value, isCode);
    },
    Collection(_, collection, path) {
      const holder = path.at(-1);
      const isBlock = path.length === 1 || (isPair(holder) && LISTED.includes(String(holder.key)));
      collection.flow = collection.items.length === 0 || (!isBlock && widthOf(collection) <= SHORT);
    },
  });
  const text = document.toString({
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
  });
  return text === "{}\n" ? "" : text;
}

function styleOf(text: string, isCode: boolean): Scalar.Type | undefined {
  if (DRAWING.test(text) || (isCode && PROSE.test(text))) return Scalar.BLOCK_LITERAL;
  if (!PROSE.test(text) || OLD_BOOLEAN.test(text)) return Scalar.QUOTE_DOUBLE;
  return text.length > LONG_TEXT || text.endsWith("\n") ? Scalar.BLOCK_FOLDED : undefined;
}

/** About how long it would be on one line. */
function widthOf(node: unknown): number {
  // A serial has a line of its own, so that the placement keeps its shape when a save gives it another.
  if (isPair(node) && ["serial", "code"].includes(String(node.key)))
    return Number.POSITIVE_INFINITY;
  if (isPair(node)) return widthOf(node.key) + widthOf(node.value) + 2;
  if (isCollection(node))
    return node.items.reduce((sum: number, item) => sum + widthOf(item) + 2, 2);
  const text = isScalar(node) ? String(node.value) : "";
  return text.includes("\n") ? Number.POSITIVE_INFINITY : text.length;
}
