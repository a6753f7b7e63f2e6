import { Document, isScalar, Scalar, visit } from "yaml";
import type { Json } from "../../engine/core/json.ts";
import { Spelled } from "../../features/checking/typed/spelling.ts";
import { inOrder } from "../export-tidy.ts";
import { chooseStyles, LINE_WIDTH, seemsCut, styleOf } from "../export-yaml.ts";
import type { Habits } from "./habits.ts";

const BLOCK_STYLES: readonly unknown[] = [Scalar.BLOCK_FOLDED, Scalar.BLOCK_LITERAL];
const QUOTED_STYLES: readonly unknown[] = [Scalar.QUOTE_DOUBLE, Scalar.QUOTE_SINGLE];

/** A value to write. */
export interface NewValue {
  readonly value: Json;
  /** An item of a list has none. */
  readonly key?: string;
  /** The node whose place it takes, and whose style it follows if it can. */
  readonly replaced?: unknown;
}

/** Where new text goes, in a collection that has a line for each entry. */
export interface BlockPlace {
  readonly habits: Habits;
  readonly column: number;
  /** How many levels of maps, from the new value down, get a line for each entry however short. */
  readonly frames: number;
  /** What follows would be read as part of a block of text, so such text is quoted. */
  readonly forbidsBlockText?: boolean;
}

/** A value on one line, as it may stand between brackets. */
export function flowValue({ key, value, replaced }: NewValue, habits: Habits): string {
  return flowText(inOrder(value, key), habits, replaced);
}

export function flowEntry(entry: NewValue, habits: Habits): string {
  const value = flowValue(entry, habits);
  return entry.key === undefined ? value : `${keyText(entry.key)}: ${value}`;
}

/** An entry's lines, from its key or its dash, as they would stand in the first column. */
export function blockEntry({ key, value, replaced }: NewValue, place: BlockPlace): string {
  const isText = typeof value === "string";
  const scalar = new Scalar(value);
  const node = isText ? scalar : inOrder(value, key);
  const document = new Document(key === undefined ? [node] : new Map([[key, node]]), {
    aliasDuplicateObjects: false,
  });
  chooseStyles(document, (keys) => keys.length <= place.frames && place.frames > 0);
  if (isText) scalar.type = styleFor(value, replaced);

  const oneLiners: string[] = [];
  visit(document, {
    Scalar(_place, each) {
      // The package marks a block that starts with a space as indented by two, whatever the width is.
      const isMismarked = place.habits.indent !== 2 && String(each.value).startsWith(" ");
      if (BLOCK_STYLES.includes(each.type) && (place.forbidsBlockText || isMismarked))
        each.type = Scalar.QUOTE_DOUBLE;
    },
    // It would also pad lists as well as maps, and break long ones over lines, so they get stand-ins.
    Collection(_place, collection) {
      if (!collection.flow) return undefined;
      oneLiners.push(flowText(collection.toJS(document, { mapAsMap: true }), place.habits));
      return Object.assign(new Scalar("\0"), { type: Scalar.QUOTE_DOUBLE });
    },
  });
  // A comment may follow a short text, which therefore stays on one line.
  const isOneLine = isText && !BLOCK_STYLES.includes(scalar.type);
  const lineWidth = isOneLine ? 0 : Math.max(LINE_WIDTH - place.column, LINE_WIDTH / 2);
  return document
    .toString({ ...place.habits, lineWidth, doubleQuotedAsJSON: true })
    .replaceAll(JSON.stringify("\0"), () => oneLiners.shift() ?? "");
}

function flowText(value: unknown, habits: Habits, replaced?: unknown): string {
  if (value instanceof Spelled) return String(value.spelling.text);
  if (Array.isArray(value)) {
    const items = value.map((item, index) =>
      seemsCut(value, index) ? scalarText(item, Scalar.QUOTE_DOUBLE) : flowText(item, habits),
    );
    return `[${items.join(", ")}]`;
  }
  if (value instanceof Map) {
    const pairs = [...value].map(([key, item]) => `${keyText(key)}: ${flowText(item, habits)}`);
    const padding = habits.flowCollectionPadding && value.size > 0 ? " " : "";
    return `{${padding}${pairs.join(", ")}${padding}}`;
  }
  if (typeof value !== "string") return scalarText(value, undefined);
  return scalarText(value, value.includes("\n") ? Scalar.QUOTE_DOUBLE : styleFor(value, replaced));
}

export function keyText(key: string, replaced?: unknown): string {
  return scalarText(key, isScalar(replaced) ? replaced.type : undefined);
}

function scalarText(value: unknown, style: Scalar.Type | undefined): string {
  const scalar = new Scalar(value);
  if (QUOTED_STYLES.includes(style)) scalar.type = style;
  const options = { lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false };
  return new Document([scalar], { flow: true }).toString(options).slice("[".length, -"]\n".length);
}

function styleFor(text: string, replaced: unknown): Scalar.Type | undefined {
  const usual = styleOf(text);
  const former = isScalar(replaced) ? replaced.type : undefined;
  if (QUOTED_STYLES.includes(former)) return text.includes("\n") ? Scalar.QUOTE_DOUBLE : former;
  const isOneParagraph = usual === undefined || usual === Scalar.BLOCK_FOLDED;
  return BLOCK_STYLES.includes(former) && isOneParagraph ? former : usual;
}
