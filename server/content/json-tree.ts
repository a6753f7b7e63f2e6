/** Where a value stands in a JSON text. `JSON.parse` gives the value, but neither this nor the place of a fault. */
export interface JsonNode {
  readonly start: number;
  readonly end: number;
  /** Those of an object or an array. */
  readonly entries?: readonly JsonEntry[];
}

export interface JsonEntry {
  /** Its key, or its index. */
  readonly name: string | number;
  /** At its key, if it has one. */
  readonly start: number;
  readonly keyEnd: number;
  readonly value: JsonNode;
}

export class JsonFault extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

/** Far more than a definition may have, and far less than the stack. */
const MAX_DEPTH = 500;
const SPACE = /[ \t\r\n]*/y;
const LITERAL = /(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)(?![\w.])/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in text
const PLAIN_TEXT = /[^"\\\0-\x1f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^$/, "The file ends too soon. Close each bracket, or restore what was cut off."],
  [/^(\/[/*]|#)/, "JSON has no comments. Remove this one, or write the file in YAML."],
  [/^['‘’“”]/, 'JSON takes only plain double quotes. Use " here.'],
  [/^```/, "This is a Markdown code fence. Remove it, and the one that closes it."],
  [/^\0/, "This is a NUL. The file is damaged, or it is not UTF-8. Save it again, or restore it."],
  [/^\s/, "This is a non-breaking or wide space. Type the space again."],
];

/** @throws JsonFault at the first slip. */
export function parseJsonTree(text: string): JsonNode {
  let at = 0;

  function take(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const isThere = pattern.test(text);
    if (isThere) at = pattern.lastIndex;
    return isThere;
  }

  function takeMark(mark: string): boolean {
    take(SPACE);
    const isThere = text[at] === mark;
    if (isThere) at += 1;
    return isThere;
  }

  function fail(otherwise: string): never {
    const slip = SLIPS.find(([pattern]) => pattern.test(text.slice(at, at + 3)));
    throw new JsonFault(at, slip?.[1] ?? otherwise);
  }

  function passText(): void {
    do take(PLAIN_TEXT);
    while (take(ESCAPE));
    if (text[at] === "\\") fail("JSON does not know this escape. Write a backslash as \\\\.");
    if (/\s/.test(text.charAt(at)))
      throw new JsonFault(at, "Close the quotes before this, or write it as \\n or \\t.");
    if (text[at] !== '"') fail("Text cannot hold this control character. Remove it.");
    at += 1;
  }

  function readEntries(close: string, depth: number): JsonEntry[] {
    if (depth > MAX_DEPTH) fail("This is nested too deep. Move what is innermost into a kind.");
    const entries: JsonEntry[] = [];
    if (takeMark(close)) return entries;
    for (;;) {
      entries.push(readEntry(close === "]" ? entries.length : undefined, depth));
      if (takeMark(close)) return entries;
      if (!takeMark(",")) fail(`Expected , or ${close} before this. Add the one that is missing.`);
      const comma = at - 1;
      if (takeMark(close))
        throw new JsonFault(comma, "JSON allows no comma after the last entry. Remove it.");
    }
  }

  function readEntry(index: number | undefined, depth: number): JsonEntry {
    const start = at;
    if (index !== undefined) return { name: index, start, keyEnd: start, value: readValue(depth) };
    if (!takeMark('"')) fail("Expected a key. Put it in double quotes.");
    passText();
    const keyEnd = at;
    if (!takeMark(":")) fail("Expected a colon after the key. Add it.");
    const name: string = JSON.parse(text.slice(start, keyEnd));
    return { name: name.normalize("NFC"), start, keyEnd, value: readValue(depth) };
  }

  function readValue(depth: number): JsonNode {
    take(SPACE);
    const start = at;
    let entries: JsonEntry[] | undefined;
    if (takeMark("{")) entries = readEntries("}", depth + 1);
    else if (takeMark("[")) entries = readEntries("]", depth + 1);
    else if (takeMark('"')) passText();
    else if (!take(LITERAL)) fail("Expected a value. Put text in double quotes.");
    return { start, end: at, entries };
  }

  const root = readValue(0);
  take(SPACE);
  if (at < text.length) fail("A file holds one object, which has ended. Check the brackets above.");
  return root;
}
