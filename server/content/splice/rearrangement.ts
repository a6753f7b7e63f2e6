import type { NewValue } from "./new-text.ts";
import type { EntryPatch } from "./patch.ts";
import type { WrittenEntry } from "./written-entries.ts";

/** Which entries of a collection stay, and where the new ones go. */
export interface Rearrangement {
  readonly written: readonly WrittenEntry[];
  /** In the order of the text. A merge key that stays has no patch. */
  readonly kept: ReadonlyMap<WrittenEntry, EntryPatch | undefined>;
  /** By the kept entry that they follow. Those under `undefined` go before them all. */
  readonly added: ReadonlyMap<WrittenEntry | undefined, readonly NewValue[]>;
}

/** `merged` are the keys that a map gets through `<<`. One cannot be taken away, so then all are written out. */
export function rearrange(
  written: readonly WrittenEntry[],
  patches: readonly EntryPatch[],
  merged: readonly string[],
): Rearrangement {
  const keys = new Set(patches.map(({ key }) => key));
  const keepsMerge = merged.every((key) => keys.has(key));
  const byOrigin = new Map(patches.map((patch) => [patch.from, patch]));
  const kept = new Map<WrittenEntry, EntryPatch | undefined>();
  for (const entry of written) {
    const patch = entry.name === undefined ? undefined : byOrigin.get(entry.name);
    if (patch || (entry.name === undefined && keepsMerge)) kept.set(entry, patch);
  }

  const places = new Map([...kept].map(([entry, patch]) => [patch, entry]));
  const lastWritten = patches.findLastIndex((patch) => places.has(patch));
  const lastKept = [...kept.keys()].at(-1);
  const added = new Map<WrittenEntry | undefined, NewValue[]>();
  // A field that overrides a merged one reads best below the merge key.
  let previous = [...kept.keys()].slice(0, 1).find(({ name }) => name === undefined);
  for (const [index, entry] of patches.entries()) {
    const { key, from, patch } = entry;
    const isStillMerged = keepsMerge && from === key && patch.action === "keep";
    if (places.has(entry)) previous = places.get(entry);
    else if (from === undefined || !isStillMerged) {
      // An object lists keys that are numbers first, so its last need not be the text's last.
      const after = index > lastWritten ? lastKept : previous;
      const others = added.get(after) ?? [];
      others.push({ key, value: patch.value });
      added.set(after, others);
    }
  }
  return { written, kept, added };
}
