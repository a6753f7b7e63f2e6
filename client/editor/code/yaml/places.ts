import { parseWay } from "hearthwild/protocol";
import { type Document, isMap, isNode, isPair, isScalar, isSeq, type Node, visit } from "yaml";
import type { Path } from "../../../../shared/editor/values.ts";

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Where a path leads, or as far along it as the text goes. After a text, a number is one of its lines. */
export function locate(document: Document.Parsed, text: string, path: Path): Stretch {
  let [key, node]: unknown[] = [undefined, document.contents];
  for (const step of path) {
    if (isScalar(node) && typeof step === "number" && node.type === "BLOCK_LITERAL")
      return lineFrom(text, node.range?.[0] ?? 0, step);
    const next = childOf(node, step);
    if (!next) break;
    [key, node] = next;
  }
  const isBlock = isScalar(node) && node.type?.startsWith("BLOCK");
  const shown = isScalar(node) && node.source ? node : (key ?? node);
  const [from = 0, to = 0] = (isNode(shown) && shown.range) || [];
  const line = lineFrom(text, from, isBlock ? 1 : 0);
  return { from: line.from, to: Math.max(line.from, Math.min(to, line.to)) };
}

function childOf(node: unknown, step: Path[number]): [key: unknown, value: unknown] | undefined {
  if (isSeq(node))
    return node.items[Number(step)] ? [undefined, node.items[Number(step)]] : undefined;
  if (!isMap(node)) return undefined;
  const pair =
    node.items.find(({ key }) => nameOf(key) === String(step)) ??
    // The server writes directions in full.
    node.items.find(({ key }) => parseWay(nameOf(key)) === step);
  return pair && [pair.key, pair.value];
}

function lineFrom(text: string, offset: number, further: number): Stretch {
  const lines = text.slice(offset).split("\n", further + 1);
  const line = lines.pop() ?? "";
  const start = lines.reduce((sum, each) => sum + each.length + 1, offset);
  return { from: start + Math.max(0, line.search(/\S/)), to: start + line.length };
}

function nameOf(key: unknown): string {
  return (isScalar(key) && key.source) || "";
}

/** A key or a single value. The path of a key leads to its value. */
export interface Word extends Stretch {
  readonly path: Path;
  readonly isKey: boolean;
  readonly isBlock: boolean;
}

export function wordAt(document: Document.Parsed, offset: number): Word | undefined {
  let word: Word | undefined;
  visit(document, {
    Scalar(place, scalar, ancestors) {
      const [from = 0, to = 0] = scalar.range ?? [];
      if (offset < from || offset > to || from === to) return;
      const path = ancestors.flatMap((outer, depth): Path => {
        if (isPair(outer)) return [nameOf(outer.key)];
        return isSeq(outer) ? [outer.items.indexOf((ancestors[depth + 1] ?? scalar) as Node)] : [];
      });
      word = {
        from,
        to,
        path,
        isKey: place === "key",
        isBlock: scalar.type?.startsWith("BLOCK") === true,
      };
    },
  });
  return word;
}

/** Each placement's serial with its key, and where the serial itself starts. */
export function serialsIn(document: Document.Parsed): (Stretch & { readonly start: number })[] {
  const found: (Stretch & { start: number })[] = [];
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      const list = ancestors.at(-3);
      if (nameOf(key) !== "serial" || !isPair(list) || nameOf(list.key) !== "contents") return;
      if (isScalar(key) && key.range && isScalar(value) && value.range && value.source)
        found.push({ from: key.range[0], start: value.range[0], to: value.range[1] });
    },
  });
  return found;
}
