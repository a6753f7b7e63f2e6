import { folded, type Label, type Wanted } from "./matching.ts";
import { lastPartOf, titleOf } from "./titles.ts";
import type { Json, Path, Spot, Value } from "./values.ts";

/** A definition or a placed thing, as far as it can be found by its name. */
export interface Entry extends Spot, Label {
  readonly name: string;
  /** Of a placed thing, the name of its room. */
  readonly within?: string;
  readonly isAbstract?: boolean;
}

const WHOLE: Path = [];
const PLACED_AFTER = 3.5;

/** The entry of a definition and, if it is a room, of each thing that is placed there under a name of its own. */
export function entriesOf(key: string, definitions: ReadonlyMap<string, Value>): Entry[] {
  const value = definitions.get(key);
  const own = { key, path: WHOLE, ...labelled(value, key), isAbstract: value?.abstract === true };
  if (!key.startsWith("room:")) return [own];
  const home = key.slice("room:".length, key.indexOf("/") + 1);
  const placed = new Map<string, Entry>();
  for (const [path, placement] of placementsIn(value, [])) {
    const kind = String(placement.kind ?? "");
    const named = placement.name ? placement : definitions.get(`kind:${home}${kind}`);
    const label = labelled(named, kind);
    if (!placed.has(label.name)) placed.set(label.name, { key, path, ...label, within: own.name });
  }
  return [own, ...placed.values()];
}

/** How well an entry fits a search of the world, with 0 for the best. A kind comes before the things that are made of it. */
export function rankOf(entry: Entry, wanted: Wanted): number | undefined {
  const rank = wanted.rank(entry);
  return rank === undefined || entry.within === undefined ? rank : rank + PLACED_AFTER;
}

/** The step that leads to an item of a list. A placement goes by its serial, which stays when others come and go. */
export function stepTo(item: Json | undefined, index: number): Path[number] {
  const { serial } = Object(item);
  return serial === undefined ? index : `#${serial}`;
}

function labelled(value: Value | undefined, key: string): Label & { name: string } {
  const name = titleOf(key, value);
  return { name, plainName: folded(name), plainKey: folded(lastPartOf(key)) };
}

function placementsIn(holder: Value | undefined, path: Path): (readonly [Path, Value])[] {
  const contents: readonly Json[] = Array.isArray(holder?.contents) ? holder.contents : [];
  return contents.flatMap((each, index) => {
    const placement: Value = typeof each === "string" ? { kind: each } : Object(each);
    const at = [...path, "contents", stepTo(each, index)];
    return [[at, placement] as const, ...placementsIn(placement, at)];
  });
}
