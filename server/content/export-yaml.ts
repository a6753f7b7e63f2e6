import { Document, isCollection, isMap, isPair, isScalar, isSeq, Scalar, visit } from "yaml";
import { sentenceFrom } from "../features/checking/typed/cuts.ts";

export const LINE_WIDTH = 100;
const LONG_TEXT = 80;
/** A list or a map that is no longer than this goes on one line. */
const SHORT = 64;
/** These have a line for each entry, however short. */
const LISTED = ["exits", "behaviors", "events"];

/** Words with single spaces and line breaks between them, which fold and unfold without change. */
const PROSE = /^\S+(( |\n+)\S+)*\n?$/;

/** Lines whose spacing matters, as in a map, a sign or a script. */
const DRAWING = /^ *\S+( +\S+)*(\n+ *\S+( +\S+)*)+\n?$/;

/** Editors that know only YAML 1.1 would show these as true or false. */
const OLD_BOOLEAN = /^(yes|no|on|off)$/i;

/** One area's file: its own fields, and then each section with a blank line before it. */
export function toYaml(
  header: ReadonlyMap<string, unknown>,
  sections: ReadonlyMap<string, unknown> = new Map(),
): string {
  const document = new Document(new Map([...header, ...sections]), {
    aliasDuplicateObjects: false,
  });
  chooseStyles(document, (keys) => sections.has(keys[0] ?? "") && keys.length <= 2);
  for (const { key } of isMap(document.contents) ? document.contents.items : [])
    if (isScalar(key)) key.spaceBefore = sections.has(`${key}`);
  return document.toString({
    lineWidth: LINE_WIDTH,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
  });
}

/** Some entries of a section, as they stand under its heading in such a file. */
export function entriesToYaml(section: string, entries: ReadonlyMap<string, unknown>): string {
  const text = toYaml(new Map(), new Map([[section, entries]])).trimStart();
  return text.slice(text.indexOf("\n") + 1);
}

/** A frame, known by the keys that lead to it, has a line for each entry however short it is. */
export function chooseStyles(
  document: Document,
  isFrame: (keys: readonly string[]) => boolean,
): void {
  visit(document, {
    Scalar(place, scalar, path) {
      if (place === "key" || typeof scalar.value !== "string") return;
      const list = path.at(-1);
      const isDoubtful =
        isSeq(list) && list.flow && seemsCut(list.items.map(textOf), Number(place));
      scalar.type = isDoubtful ? Scalar.QUOTE_DOUBLE : styleOf(scalar.value);
      // Folding would join a line that a builder adds to the one before it.
      const isCode = isPair(list) && String(list.key) === "code";
      if (isCode && scalar.type === Scalar.BLOCK_FOLDED) scalar.type = Scalar.BLOCK_LITERAL;
    },
    Collection(_place, collection, path) {
      const keys = path.filter(isPair).map(({ key }) => String(key));
      const isListed = isPair(path.at(-1)) && LISTED.includes(keys.at(-1) ?? "");
      const isBlock = path.length === 1 || isListed || isFrame(keys);
      collection.flow = collection.items.length === 0 || (!isBlock && widthOf(collection) <= SHORT);
    },
  });
}

export function styleOf(text: string): Scalar.Type | undefined {
  if (DRAWING.test(text)) return Scalar.BLOCK_LITERAL;
  if (!PROSE.test(text) || OLD_BOOLEAN.test(text)) return Scalar.QUOTE_DOUBLE;
  if (text.trimEnd().includes("\n")) return Scalar.BLOCK_LITERAL;
  return text.length > LONG_TEXT || text.endsWith("\n") ? Scalar.BLOCK_FOLDED : undefined;
}

/** Would an item of a list in brackets, with no quotes, be taken for a sentence that a comma has cut? */
export function seemsCut(items: readonly unknown[], index: number): boolean {
  const pieces = items.slice(index).map((item) => (typeof item === "string" ? item : undefined));
  return sentenceFrom(pieces, "text") !== undefined;
}

function textOf(node: unknown): unknown {
  return isScalar(node) ? node.value : undefined;
}

/** About how long it would be on one line. */
function widthOf(node: unknown): number {
  if (isPair(node)) return widthOf(node.key) + widthOf(node.value) + 2;
  if (isCollection(node))
    return node.items.reduce((sum: number, item) => sum + widthOf(item) + 2, 2);
  const text = isScalar(node) ? String(node.value) : "";
  return text.includes("\n") ? Number.POSITIVE_INFINITY : text.length;
}
