import {
  type Document,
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
import type { Path } from "../engine/schema/conform.ts";
import { spellYaml } from "../features/checking/typed/spell-yaml.ts";
import { type Spelling, toJsonText } from "../features/checking/typed/spelling.ts";
import { duplicateKey, type Finding, type Location } from "./finding.ts";
import type { Source } from "./read-sources.ts";
import { slipsIn } from "./yaml-slips.ts";

const MAX_ALIAS_USES = 10_000;
const MAX_ALIAS_GROWTH = 8 * 1024 * 1024;

export const PARSE_OPTIONS = {
  prettyErrors: false,
  uniqueKeys: false,
  merge: true,
  logLevel: "error",
} as const;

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
    return slipsIn(this.#parse().documents, this.#source.text)
      .map(({ offset, message }) => ({ at: this.#at(offset), message }))
      .filter(({ at }, index, all) => at.line !== all[index - 1]?.at.line);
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

  /**
   * The same as JSON text, whose strings, unlike the parser's, do not keep the whole file in memory.
   * `spellings` gets those of each document.
   */
  valuesAsText(spellings: Spelling[][] = []): string {
    let room = this.#source.text.length * 4 + MAX_ALIAS_GROWTH;
    const spend = (size: number): void => {
      room -= size;
      if (room < 0) throw new RangeError("Excessive alias expansion");
    };
    const documents = this.#parse().documents.map((document) => {
      const own: Spelling[] = [];
      spellings.push(own);
      return toJsonText(document.toJS({ maxAliasCount: MAX_ALIAS_USES }), own, spend);
    });
    return `[${documents.join()}]`;
  }

  /** Where a path leads, or as far along it as the file goes. After a text, a number is one of its lines. */
  locate([index, ...path]: Path, atKey = false): Location {
    const document = this.#parse().documents[Number(index)];
    let node: unknown = document?.contents;
    let key: unknown;
    for (const step of path) {
      const parent = isAlias(node) && document ? node.resolve(document) : node;
      if (isScalar(parent) && typeof step === "number") return this.#lineOf(parent, step);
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
    const documents = [...parseAllDocuments(this.#source.text, options)];
    for (const document of documents) spellYaml(document, this.#source.text);
    this.#parsed = { lines, documents };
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

  /** Only under `|` does each line of a text stand on a line of its own. */
  #lineOf({ type, range }: Scalar, line: number): Location {
    const start = this.#at(range?.[0]);
    if (type !== "BLOCK_LITERAL") return start;
    const written = this.#source.text.slice(range?.[0], range?.[1]).split("\n")[line] ?? "";
    return { ...start, line: start.line + line, column: Math.max(0, written.search(/\S/)) + 1 };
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
