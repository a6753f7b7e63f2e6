import equal from "fast-deep-equal";
import { parseWay } from "hearthwild/protocol";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { PlacementSpec } from "../../engine/kinds/specs.ts";
import type { RoomSpec } from "../../features/blueprint/specs.ts";
import { inOrder } from "../export-tidy.ts";
import {
  type EntryPatch,
  keep,
  type Patch,
  patchOfList,
  patchOfMap,
  write,
} from "../splice/patch.ts";
import { meaningOfRoom } from "./meaning.ts";
import { fingerprint, type Likeness, pairItems } from "./pair-items.ts";
import { pairPlacements } from "./pair-placements.ts";

/** The parts of a room that have short forms. Anything else is plain. */
export type Form = "room" | "exits" | "exit" | "contents" | "placement" | "plain";

export interface Comparison {
  readonly written: Json;
  /** What is written, evened. */
  readonly even: Json | undefined;
  /** The meaning that it must have. */
  readonly wanted: Json;
}

const LIKENESSES: readonly Likeness<Json>[] = [
  fingerprint,
  (item) => (isJsonObject(item) ? fingerprint([item.on, item.call, item.kind]) : undefined),
];

/** The least change that gives a written value the wanted meaning. */
export function valuePatch({ written, even, wanted }: Comparison, form: Form, field = ""): Patch {
  if (equal(meaningAs(form, even), meaningAs(form, wanted))) return keep(written);
  if (Array.isArray(written) && Array.isArray(even) && Array.isArray(wanted))
    return listPatch(written, even, wanted, form);
  const long = longForm(form, wanted);
  if (!isJsonObject(written) || !isJsonObject(even) || !isJsonObject(long)) return write(wanted);

  const entries = keptEntries(written, even, long, form);
  const present = new Set(Object.keys(written).map((key) => fullKey(form, key)));
  const order = [...(inOrder(long, field) as Map<string, unknown>).keys()];
  const additions = order
    .filter((key) => !present.has(key))
    .map((key) => ({ key, patch: write(long[key] ?? null) }));
  return patchOfMap(
    written,
    withAdditions(entries, additions, order, (key) => fullKey(form, key)),
  );
}

/** Puts each new entry after the last one that `order` has before it. */
export function withAdditions(
  entries: readonly EntryPatch[],
  additions: readonly EntryPatch[],
  order: readonly string[],
  fullKeyOf: (key: string) => string = (key) => key,
): EntryPatch[] {
  const all = [...entries];
  for (const addition of additions) {
    const earlier = new Set(order.slice(0, order.indexOf(addition.key ?? "")));
    all.splice(all.findLastIndex(({ key = "" }) => earlier.has(fullKeyOf(key))) + 1, 0, addition);
  }
  return all;
}

function keptEntries(
  written: JsonObject,
  even: JsonObject,
  wanted: JsonObject,
  form: Form,
): EntryPatch[] {
  return Object.entries(written).flatMap(([key, value = null]): EntryPatch[] => {
    const inner = formInside(form, key);
    const [was, next] = [ownValue(even, key), ownValue(wanted, fullKey(form, key))];
    if (next === undefined)
      return meaningAs(inner, was) === undefined ? [{ key, from: key, patch: keep(value) }] : [];
    const patch = valuePatch({ written: value, even: was, wanted: next }, inner, key);
    return [{ key, from: key, patch }];
  });
}

function listPatch(written: Json[], even: Json[], wanted: Json[], form: Form): Patch {
  const pairs =
    form === "contents"
      ? pairPlacements(even as PlacementSpec[], wanted as PlacementSpec[]).map(
          ({ from, placement }) => [from, placement as Json] as const,
        )
      : pairItems(even, wanted, LIKENESSES).map((from, i) => [from, wanted[i] ?? null] as const);
  // Evening drops an empty item, which shifts the others.
  const indexes = [...written.keys()].filter(
    (index) => written.length === even.length || written[index] !== null,
  );
  const inner = form === "contents" ? "placement" : "plain";
  return patchOfList(
    pairs.map(([origin = -1, item]) => {
      const from = indexes[origin];
      if (from === undefined) return { patch: write(item) };
      const comparison = { written: written[from] ?? null, even: even[origin], wanted: item };
      return { from, patch: valuePatch(comparison, inner) };
    }),
  );
}

function meaningAs(form: Form, value: Json | undefined): Json | undefined {
  if (form === "plain" || value === undefined) return value;
  const room = {
    room: value,
    exits: { exits: value },
    exit: { exits: { north: value } },
    contents: { contents: value },
    placement: { contents: [value] },
  }[form];
  const meaning = meaningOfRoom(room as RoomSpec);
  return form === "room" || Object.keys(meaning).length > 0 ? meaning : undefined;
}

function longForm(form: Form, value: Json): Json {
  if (typeof value !== "string") return value;
  if (form === "exit") return { to: value };
  return form === "placement" ? { kind: value } : value;
}

function formInside(form: Form, key: string): Form {
  if (form === "exits") return "exit";
  if (form === "room" && key === "exits") return "exits";
  return (form === "room" || form === "placement") && key === "contents" ? "contents" : "plain";
}

function fullKey(form: Form, key: string): string {
  return form === "exits" ? parseWay(key) : key;
}
