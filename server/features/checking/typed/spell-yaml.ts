import { type Document, isAlias, isCollection, isPair, isScalar, type Pair, Scalar } from "yaml";
import { cutOf, type Surroundings } from "./cuts.ts";
import { Spelled } from "./spelling.ts";

/**
 * Makes each key of a parsed document the text that was typed, and each value that YAML did not read as text a
 * `Spelled`. Given the `source`, it also marks the texts that YAML may have cut.
 */
export function spellYaml(document: Document, source?: string): void {
  const anchored = new Map<string, unknown>();
  const aliased = new Set<string>();
  const scalars: (readonly [Scalar, Surroundings])[] = [];

  function spellKey(pair: Pair): void {
    const { key } = pair;
    const named = isAlias(key) ? anchored.get(key.source) : undefined;
    if (isAlias(key) && isScalar(named) && isNoText(named))
      pair.key = Object.assign(new Scalar(named.source), { range: key.range });
    if (isScalar(key) && isNoText(key)) key.value = key.source;
  }

  function walk(node: unknown, around: Surroundings | undefined): void {
    if (isAlias(node)) aliased.add(node.source);
    if (!isScalar(node) && !isCollection(node)) return;
    if (node.anchor) anchored.set(node.anchor, node);
    if (isScalar(node)) return void (around && scalars.push([node, around]));
    for (const [index, item] of node.items.entries()) {
      const field = isPair(item) && isScalar(item.key) ? item.key.source : around?.field;
      if (isPair(item)) {
        walk(item.key, undefined);
        spellKey(item);
      }
      walk(isPair(item) ? item.value : item, { parent: node, index, field });
    }
  }

  walk(document.contents, {});
  const spellings = scalars.map(([scalar, around]) => ({
    text: isNoText(scalar) ? scalar.source : undefined,
    cut: source === undefined ? undefined : cutOf(scalar, around, source, aliased),
  }));
  for (const [index, [scalar]] of scalars.entries()) {
    const spelling = spellings[index];
    if (spelling?.text || spelling?.cut) scalar.value = new Spelled(scalar.value, spelling);
  }
}

/** A tag says that it is meant so. A symbol is the merge key. */
function isNoText({ value, tag, source }: Scalar): boolean {
  return typeof value !== "string" && typeof value !== "symbol" && !tag && Boolean(source);
}
