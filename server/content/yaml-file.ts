import {
  type Document,
  type ErrorCode,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
  type YAMLMap,
} from "yaml";
import type { Json } from "../engine/core/json.ts";
import { cleaned } from "../engine/schema/clean.ts";
import type { Path } from "../engine/schema/conform.ts";
import { duplicateKey, type Finding, type Location } from "./finding.ts";
import type { Source } from "./read-sources.ts";

const MAX_ALIAS_USES = 10_000;
const MAX_ALIAS_GROWTH = 8 * 1024 * 1024;

export const PARSE_OPTIONS = {
  prettyErrors: false,
  uniqueKeys: false,
  merge: true,
  logLevel: "error",
} as const;

const CURES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  BAD_INDENT: "Line this up with its neighbours.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: 'Check the indentation, and that each key ends with ": ".',
  MISSING_CHAR: "Check that each quote and bracket is closed, and that each key has its colon.",
};

/** Not YAML, but the parser would blame something else, or let it pass. */
const STRAY_TEXT: readonly (readonly [RegExp, string])[] = [
  // A power cut can turn a file's end into NULs. Taken for text, they would cost the rooms that stood there.
  [
    /^.*\0/m,
    "This line has a NUL, which YAML forbids. The file is damaged, or it is not UTF-8. Save it again as UTF-8, or restore it.",
  ],
  [/^```/m, "This line is a Markdown code fence. Remove it, and the one that closes it."],
  [
    /^ *(?:[\u00a0\u2000-\u200a\u3000]\s*(?:- |[^\s:]+:\s)|(?:-|(?:- )?[a-z][\w-]*:)[\u00a0\u2000-\u200a\u3000])/m,
    "This line has a non-breaking or wide space where YAML needs a plain one. Type the space again.",
  ],
];

/** Each of those has one of these, which are far quicker to look for. */
const MAY_BE_STRAY = /[\0\u00a0\u2000-\u200a\u3000]|```/;
const MAY_NEED_CLEANING = /[^\n -~]/;

/** A parsed file, which can say where each of its values was written. A path starts with the document's index. */
export class YamlFile {
  readonly #source: Source;
  readonly #indexes = new WeakMap<Node, Map<string, { key: unknown; value: unknown }>>();
  #parsed: { readonly documents: Document.Parsed[]; readonly lines: LineCounter } | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Lets go of the syntax tree, which is many times the size of the text. It is made again if a problem needs it. */
  release(): void {
    this.#parsed = undefined;
  }

  get name(): string {
    return this.#source.file;
  }

  /** The first of each line only, since one slip often sets off several. */
  syntaxErrors(): Finding[] {
    for (const [pattern, message] of MAY_BE_STRAY.test(this.#source.text) ? STRAY_TEXT : []) {
      const slip = pattern.exec(this.#source.text);
      if (slip) return [{ at: this.#at(slip.index), message }];
    }
    const findings = this.#parse()
      .documents.flatMap((document) => [...document.errors, ...document.warnings])
      .map(({ pos, code, message }) => ({
        code,
        at: this.#at(pos[0]),
        message: `YAML syntax: ${message}. ${CURES[code] ?? "Check the punctuation here, and put unusual text in quotes."}`,
      }));
    const tabs = findings.filter(({ code }) => code === "TAB_AS_INDENT").slice(0, 1);
    return tabs.length > 0
      ? tabs
      : findings.filter(({ at }, index) => at.line !== findings[index - 1]?.at.line);
  }

  duplicateKeys(): Finding[] {
    const findings: Finding[] = [];
    const check = ({ items }: YAMLMap): void => {
      if (items.length < 2) return;
      const seen = new Map<string, Scalar>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value === "symbol") continue;
        const name = String(key.value);
        const first = seen.get(name);
        if (first)
          findings.push(duplicateKey(name, this.#at(key.range?.[0]), this.#at(first.range?.[0])));
        else seen.set(name, key);
      }
    };
    for (const { contents } of this.#parse().documents) forEachMap(contents, check);
    return findings;
  }

  /** Each document as plain JSON, with no control characters in its text. @throws if aliases are broken or expand too far. */
  values(): Json[] {
    return JSON.parse(this.valuesAsText());
  }

  /** The same as JSON text, whose strings, unlike the parser's, do not keep the whole file in memory. */
  valuesAsText(): string {
    let room = this.#source.text.length * 4 + MAX_ALIAS_GROWTH;
    const clean = (_key: string, value: unknown): unknown => {
      const isText = typeof value === "string";
      room -= isText ? value.length + 1 : 1;
      if (room < 0) throw new RangeError("Excessive alias expansion");
      return isText && !MAY_NEED_CLEANING.test(value) ? value : cleaned(value);
    };
    const documents = this.#parse().documents.map((document) =>
      JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIAS_USES }), clean),
    );
    return `[${documents.join()}]`;
  }

  /** Where a path leads, or as far along it as the file goes. */
  locate([index, ...path]: Path, atKey = false): Location {
    const document = this.#parse().documents[Number(index)];
    let node: unknown = document?.contents;
    let key: unknown;
    for (const step of path) {
      const parent = isAlias(node) && document ? node.resolve(document) : node;
      const next = this.#child(parent, step);
      if (!next) break;
      ({ key, value: node } = next);
    }
    const shown = (atKey || !isScalar(node) || node.value === null) && isNode(key) ? key : node;
    return this.#at(isNode(shown) ? shown.range?.[0] : 0);
  }

  #parse(): { readonly documents: Document.Parsed[]; readonly lines: LineCounter } {
    if (this.#parsed) return this.#parsed;
    const lines = new LineCounter();
    const options = { ...PARSE_OPTIONS, lineCounter: lines };
    this.#parsed = { lines, documents: [...parseAllDocuments(this.#source.text, options)] };
    return this.#parsed;
  }

  #child(parent: unknown, step: string | number): { key?: unknown; value: unknown } | undefined {
    if (isSeq(parent))
      return Number(step) < parent.items.length ? { value: parent.items[Number(step)] } : undefined;
    if (!isMap(parent)) return undefined;
    const index =
      this.#indexes.get(parent) ??
      new Map(
        parent.items.map((pair) => [String(isScalar(pair.key) ? pair.key.value : pair.key), pair]),
      );
    this.#indexes.set(parent, index);
    return index.get(String(step));
  }

  #at(offset = 0): Location {
    const { line, col } = this.#parse().lines.linePos(offset);
    return { file: this.name, line: Math.max(1, line), column: Math.max(1, col) };
  }
}

/** Outer maps first. The parser's own `visit` would make a path for every node. */
function forEachMap(node: unknown, act: (map: YAMLMap) => void): void {
  if (!isCollection(node)) return;
  if (isMap(node)) act(node);
  for (const item of node.items) {
    if (isPair(item)) {
      forEachMap(item.key, act);
      forEachMap(item.value, act);
    } else forEachMap(item, act);
  }
}
