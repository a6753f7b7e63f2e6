import { Document, isCollection, isPair, isScalar, Scalar, visit } from "yaml";

const LINE_WIDTH = 100;
const LONG_TEXT = 80;
/** A list or a map that is no longer than this goes on one line. */
const SHORT = 64;
/** These have a line for each entry, however short. */
const LISTED = ["exits", "behaviors", "events"];

/** Words with single spaces and line breaks between them, which fold and unfold without change. */
const PROSE = /^\S+(( |\n+)\S+)*\n?$/;

/** Lines whose spacing matters, as in a map or a sign. */
const DRAWING = /^ *\S+( +\S+)*(\n+ *\S+( +\S+)*)+$/;

/** Editors that know only YAML 1.1 would show these as true or false. */
const OLD_BOOLEAN = /^(yes|no|on|off)$/i;

/** One area's file: its own fields, and then each section with a blank line before it. */
export function toYaml(
  header: ReadonlyMap<string, unknown>,
  sections: ReadonlyMap<string, unknown>,
): string {
  const document = new Document(new Map([...header, ...sections]), {
    aliasDuplicateObjects: false,
  });
  visit(document, {
    Scalar(place, scalar, path) {
      if (place === "key") scalar.spaceBefore = path.length === 3 && sections.has(`${scalar}`);
      else if (typeof scalar.value === "string") scalar.type = styleOf(scalar.value);
    },
    Collection(_place, collection, path) {
      const keys = path.filter(isPair).map(({ key }) => String(key));
      const isFrame = keys.length === 0 || (sections.has(keys[0] ?? "") && keys.length <= 2);
      const isListed = isPair(path.at(-1)) && LISTED.includes(keys.at(-1) ?? "");
      collection.flow =
        collection.items.length === 0 || (!isFrame && !isListed && widthOf(collection) <= SHORT);
    },
  });
  return document.toString({
    lineWidth: LINE_WIDTH,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
  });
}

function styleOf(text: string): Scalar.Type | undefined {
  if (DRAWING.test(text)) return Scalar.BLOCK_LITERAL;
  if (!PROSE.test(text) || OLD_BOOLEAN.test(text)) return Scalar.QUOTE_DOUBLE;
  if (text.trimEnd().includes("\n")) return Scalar.BLOCK_LITERAL;
  return text.length > LONG_TEXT || text.endsWith("\n") ? Scalar.BLOCK_FOLDED : undefined;
}

/** About how long it would be on one line. */
function widthOf(node: unknown): number {
  if (isPair(node)) return widthOf(node.key) + widthOf(node.value) + 2;
  if (isCollection(node))
    return node.items.reduce((sum: number, item) => sum + widthOf(item) + 2, 2);
  const text = isScalar(node) ? String(node.value) : "";
  return text.includes("\n") ? Number.POSITIVE_INFINITY : text.length;
}
