import type { Json } from "../../engine/core/json.ts";
import { inOrder } from "../export-tidy.ts";
import { type JsonEntry, type JsonNode, parseJsonTree } from "../json-tree.ts";
import { withPlainLines } from "../read-sources.ts";
import { lineStart } from "./lines.ts";
import type { EntryPatch, Patch } from "./patch.ts";
import { applySplices, deletion, insertion, type Splice } from "./splices.ts";

/** Carries out a patch on a JSON file's exact text, and leaves all else as it is. */
export function spliceJson(exact: string, patch: Patch): string {
  const text = withPlainLines(exact);
  const step = /\n([ \t]+)\S/.exec(text)?.[1] ?? "";
  const splices: Splice[] = [];

  /** The indent of the line that an offset is in, unless the file is all on one line. */
  const marginAt = (offset: number): string | undefined =>
    step === "" ? undefined : /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0];

  function change(node: JsonNode, patch: Patch, key?: string, margin?: string): void {
    if (patch.action === "keep" || (patch.action === "enter" && enter(node, patch.entries))) return;
    const { start, end } = node;
    const isOnOneLine = end - start > 2 && !text.slice(start, end).includes("\n");
    const written = jsonText(inOrder(patch.value, key), step, isOnOneLine ? undefined : margin);
    splices.push({ start, end, text: written });
  }

  /** @returns false if no entry stays, so that the node has to be written anew. */
  function enter(node: JsonNode, patches: readonly EntryPatch[]): boolean {
    const { entries = [] } = node;
    const byOrigin = new Map(patches.map((each) => [each.from, each]));
    const byName = new Map(entries.map((entry) => [entry.name, entry]));
    const kept = entries.filter(({ name }) => byOrigin.has(name));
    const [first, last] = [kept[0], kept.at(-1)];
    if (!first || !last) return false;

    const hasLines = text.slice(node.start, entries[0]?.start).includes("\n");
    const margin = hasLines ? marginAt(first.start) : undefined;
    const comma = margin === undefined ? ", " : `,\n${margin}`;
    for (const [index, { name, start, keyEnd, value }] of entries.entries()) {
      const stays = byOrigin.get(name);
      if (stays?.key !== undefined && stays.key !== name)
        splices.push({ start, end: keyEnd, text: JSON.stringify(stays.key) });
      if (stays) change(value, stays.patch, stays.key, margin);
      else if (start < first.start) splices.push(deletion(start, entries[index + 1]?.start ?? 0));
      else splices.push(deletion(entries[index - 1]?.value.end ?? 0, value.end));
    }

    const lastWritten = patches.findLastIndex(({ from }) => from !== undefined);
    let previous: JsonEntry | undefined;
    for (const [index, { key, from, patch }] of patches.entries()) {
      if (from !== undefined) {
        previous = byName.get(from);
        continue;
      }
      const entry = entryText(key, patch.value, step, margin);
      // An object lists keys that are numbers first, so its last need not be the text's last.
      const after = index > lastWritten ? last : previous;
      splices.push(
        after ? insertion(after.value.end, comma + entry) : insertion(first.start, entry + comma),
      );
    }
    return true;
  }

  change(parseJsonTree(text), patch, undefined, marginAt(0));
  return applySplices(exact, splices);
}

function entryText(key: string | undefined, value: Json, step: string, margin?: string): string {
  const written = jsonText(inOrder(value, key), step, margin);
  return key === undefined ? written : `${JSON.stringify(key)}: ${written}`;
}

/** With no `margin`, it is one line. `JSON.stringify` would put keys that are numbers first. */
function jsonText(value: unknown, step: string, margin: string | undefined): string {
  if (!(value instanceof Map || Array.isArray(value))) return JSON.stringify(value);
  const inner = margin === undefined ? undefined : margin + step;
  const [open, close] = value instanceof Map ? "{}" : "[]";
  const entries = [...value.entries()].map(([key, item]) => {
    const written = jsonText(item, step, inner);
    return value instanceof Map ? `${JSON.stringify(key)}: ${written}` : written;
  });
  if (inner === undefined || entries.length === 0) return `${open}${entries.join(", ")}${close}`;
  return `${open}\n${inner}${entries.join(`,\n${inner}`)}\n${margin}${close}`;
}
