import { type Document, isScalar, parseDocument, visit } from "yaml";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Json, Path, Value } from "../../../../shared/editor/values.ts";
import type { SchemaPlace } from "../../schema/schema-place.ts";
import { isMap } from "../../values/paths.ts";
import { lossMarks, type Mark, markOf, syntaxMark } from "./marks.ts";

const MOST_ALIAS_USES = 100;
/** In characters. A few aliases of a long text are enough to fill the browser's storage. */
const MOST_ALIAS_GROWTH = 200_000;
const ENDS_SENTENCE = /[.!?…。！？]["'”’)]?$/;

/** What a text is read by. */
export interface Grammar {
  readonly shape: SchemaPlace;
  /** By name, what each declared attribute may hold. */
  readonly attributes: Readonly<Record<string, Schema>>;
}

export interface Reading {
  /** There is none if the text cannot be read. */
  readonly value?: Value;
  readonly marks: readonly Mark[];
}

/** Stands for a value with no quotes, until the schema has said what it means. */
class Bare {
  readonly read: Json;
  readonly text: string;
  readonly range: readonly number[];
  readonly isInBrackets: boolean;

  constructor(read: Json, text: string, range: readonly number[], isInBrackets: boolean) {
    this.read = read;
    this.text = text;
    this.range = range;
    this.isInBrackets = isInBrackets;
  }
}

export function parse(text: string): Document.Parsed {
  return parseDocument(text, {
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
    logLevel: "error",
  });
}

/** Reads one definition as a world file's is read: see "Text as typed" in docs/world-reference.md. */
export function readYaml(text: string, { shape, attributes }: Grammar): Reading {
  const whole = (message: string): Reading => ({ marks: [markOf({}, "error", message)] });
  try {
    const document = parse(text);
    const slip = syntaxMark(document, text);
    if (slip) return { marks: [slip] };
    const marks = lossMarks(document, text);
    const bare = withBareValues(document);
    const plain = plainOf(bare, text.length * 4 + MOST_ALIAS_GROWTH) ?? {};
    if (!isMap(plain)) return whole('Start each line with a field and a colon, such as "name: ".');
    return {
      value: settle(bare ?? {}, plain, shape, [], { attributes, marks }) as Value,
      marks,
    };
  } catch {
    return whole("The aliases here cannot be expanded, or this is nested too deep. Write it out.");
  }
}

function withBareValues(document: Document.Parsed): unknown {
  visit(document, {
    Scalar(place, scalar, path) {
      const { value, source = "", range, tag, type } = scalar;
      if (typeof value === "symbol" || type !== "PLAIN" || tag) return;
      const isInBrackets = Object(path.at(-1)).flow === true;
      scalar.value =
        place === "key" ? source : new Bare(value as Json, source, range ?? [], isInBrackets);
    },
  });
  return isScalar(document.contents) && !document.contents.source
    ? undefined
    : document.toJS({ maxAliasCount: MOST_ALIAS_USES });
}

/** @throws if it is larger than `room`, or holds itself */
function plainOf(bare: unknown, room: number): Json {
  let left = room;
  const text = JSON.stringify(bare ?? null, (key, each) => {
    const value = each instanceof Bare ? each.read : each;
    left -= key.length + (typeof value === "string" ? value.length : 0) + 1;
    if (left < 0) throw new RangeError("Too large");
    return value;
  });
  return JSON.parse(text);
}

interface Reader extends Pick<Grammar, "attributes"> {
  readonly marks: Mark[];
}

function settle(
  bare: unknown,
  plain: Json | undefined,
  shape: SchemaPlace,
  path: Path,
  reader: Reader,
): Json | undefined {
  const inner = (step: Path[number]): Json | undefined =>
    settle(
      Object(bare)[step],
      Object(plain)[step],
      shape.child(plain, step),
      [...path, step],
      reader,
    );
  if (bare instanceof Bare) return meaningOf(bare, shape, path, reader);
  if (Array.isArray(plain)) {
    if (Array.isArray(bare)) warnOfComma(bare, reader);
    return plain.map((_, index) => inner(index) ?? null);
  }
  if (!isMap(plain)) return plain;
  const entries = Object.keys(plain).map((field) => [field, inner(field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function meaningOf(bare: Bare, shape: SchemaPlace, path: Path, reader: Reader): Json | undefined {
  const { read, text } = bare;
  if (typeof read === "string") return read;
  if (read === null) {
    if (shape.takes("null") || shape.forms.length === 0) return null;
    if (text === "" || !shape.takes("string")) {
      // With nothing after its colon, `npc:` means `npc: {}`; but an empty `north:` means nothing.
      if (shape.forms[0]?.properties) return {};
      return typeof path.at(-1) === "string" && path.length > 1 ? null : undefined;
    }
    if (typeof path.at(-1) === "number" || shape.hint("refersTo")) return text;
    const message = `YAML takes ${text} for no value at all. If it is meant as text, put it in quotes.`;
    reader.marks.push(markOf(bare, "warning", message));
    return undefined;
  }
  if (typeof read === "number" && !Number.isFinite(read)) return text;
  const declared = path.at(-2) === "attributes" && reader.attributes[String(path.at(-1))];
  if (declared)
    return declared.type === "string" && (!declared.enum || text !== String(read)) ? text : read;
  const isWanted = shape.takes(typeof read) || (Number.isInteger(read) && shape.takes("integer"));
  return !isWanted && shape.takes("string") ? text : read;
}

/** `[Halt, Ada!]` is two texts. */
function warnOfComma(items: readonly unknown[], { marks }: Reader): void {
  const [last, next] = [items.at(-2), items.at(-1)];
  if (!(last instanceof Bare && next instanceof Bare && last.isInBrackets)) return;
  if (ENDS_SENTENCE.test(last.text) || !ENDS_SENTENCE.test(next.text)) return;
  const message =
    "Between brackets, YAML ends this text at its comma. To keep it whole, put it in quotes.";
  marks.push(markOf(last, "warning", message));
}
