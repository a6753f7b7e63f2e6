import {
  type CST,
  isCollection,
  isMap,
  isScalar,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** Where one entry of a map or a list stands in the text. */
export interface WrittenEntry {
  /** Its key or its index. A merge key has none. */
  readonly name: string | number | undefined;
  readonly key?: ParsedNode;
  readonly value: ParsedNode | null;
  /** At its dash, its key or its anchor, whichever comes first. */
  readonly start: number;
  /** Just past its colon or its dash, if it has one. */
  readonly afterMark: number | undefined;
  /** Just past its value, and before any comment. */
  readonly end: number;
}

const OPENERS: readonly string[] = ["seq-item-ind", "explicit-key-ind", "anchor", "tag"];

/** The collection must have been parsed with `keepSourceTokens`. */
export function entriesOf(text: string, node: Collection): WrittenEntry[] {
  if (isMap(node))
    return node.items.map(({ key, value, srcToken }) => {
      const afterMark = offsetPast(srcToken?.sep, "map-value-ind");
      const start = openerOf(srcToken?.start) ?? key.range[0];
      const end = endOf(text, value) ?? afterMark ?? key.range[1];
      return { name: nameOf(key), key, value, start, afterMark, end };
    });

  // The parser gives a comment or a comma at the end an item of its own.
  const tokens = (node.srcToken?.items ?? []).filter(
    ({ start, key, value }) => key || value || openerOf(start) !== undefined,
  );
  return node.items.map((value, index) => {
    const afterMark = offsetPast(tokens[index]?.start, "seq-item-ind");
    const start = openerOf(tokens[index]?.start) ?? value.range[0];
    return { name: index, value, start, afterMark, end: endOf(text, value) ?? afterMark ?? start };
  });
}

/** A node's own range runs on over comments and blank lines. A value that was left out has no end. */
export function endOf(text: string, node: ParsedNode | null): number | undefined {
  if (node === null) return undefined;
  if (isCollection(node) && !node.flow) return entriesOf(text, node).at(-1)?.end;
  const [start, end] = node.range;
  if (start === end) return node.anchor || node.tag ? end : undefined;
  const source = text.slice(start, end);
  const keepsBlankLines = /^[|>]\d?\+/.test(source);
  return keepsBlankLines ? end - 1 : start + source.replace(/(?:\n[ \t]*)+$/, "").length;
}

function nameOf(key: ParsedNode): string | undefined {
  if (!isScalar(key)) return String(key);
  return typeof key.value === "symbol" ? undefined : String(key.value ?? "").normalize("NFC");
}

function openerOf(tokens: readonly CST.SourceToken[] = []): number | undefined {
  return tokens.find(({ type }) => OPENERS.includes(type))?.offset;
}

function offsetPast(
  tokens: readonly CST.SourceToken[] | undefined,
  type: CST.SourceToken["type"],
): number | undefined {
  const token = tokens?.find((each) => each.type === type);
  return token && token.offset + token.source.length;
}
