import equal from "fast-deep-equal";
import { DIRECTIONS } from "hearthwild/protocol";
import { isJsonObject, type JsonObject } from "../engine/core/json.ts";
import { MAX_THINGS } from "../engine/kinds/bulk.ts";
import { type Placement, type PlacementSpec, placementOf } from "../engine/kinds/specs.ts";
import { exitSpecOf, type RoomSpec } from "../features/blueprint/specs.ts";
import { Spelled } from "../features/checking/typed/spelling.ts";

/** As a writer would order them. Any other key goes between the two lists, alphabetically. */
const FIRST: readonly string[] = [
  ...[
    "area",
    "was",
    "is",
    "abstract",
    "id",
    "kind",
    "count",
    "to",
    "back",
    "oneWay",
    "on",
    "if",
    "call",
    "type",
  ],
  ...[
    "colours",
    "name",
    "keywords",
    "description",
    "presence",
    "start",
    "draft",
    "closed",
    "locked",
    "key",
    "material",
    "min",
  ],
  ...DIRECTIONS,
];
const LAST: readonly string[] = ["also", "behaviors", "events", "door", "exits", "contents"];

/** The order of these maps' keys shows in play. */
const ORDERED = ["parts"];

/** A stored room in its short forms: no serials, counts folded, and a plain key wherever that says it all. */
export function shortRoom({ exits, contents, ...room }: RoomSpec): JsonObject {
  const ways = Object.entries(exits ?? {}).map(([direction, written]) => {
    const { to, ...more } = exitSpecOf(written);
    return [direction, equal(more, {}) ? to : written];
  });
  return {
    ...room,
    ...(exits && { exits: Object.fromEntries(ways) }),
    ...(contents && { contents: folded(contents) }),
  } as JsonObject;
}

/** Only neighbours fold, because the order is the one that `look` shows. */
function folded(contents: readonly PlacementSpec[]): PlacementSpec[] {
  const runs: { readonly placement: Placement; count: number }[] = [];
  for (const { serial: _serial, contents: inside, ...rest } of contents.map(placementOf)) {
    const placement = { ...rest, ...(inside && { contents: folded(inside) }) };
    const run = runs.at(-1);
    if (run && run.count < MAX_THINGS && equal(run.placement, placement)) run.count += 1;
    else runs.push({ placement, count: 1 });
  }
  return runs.map(({ placement, count }) => {
    if (count > 1) return { ...placement, count };
    return Object.keys(placement).length === 1 ? placement.kind : placement;
  });
}

/** Turns each object into a Map, whose keys keep their order even if they are numbers. */
export function inOrder(value: unknown, field = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => inOrder(item));
  if (!isJsonObject(value) || value instanceof Spelled) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  if (!ORDERED.includes(field)) keys.sort((a, b) => rankOf(a) - rankOf(b) || byCodeUnit(a, b));
  return new Map(keys.map((key) => [key, inOrder(value[key], key)]));
}

function rankOf(key: string): number {
  return FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : LAST.indexOf(key) + 1;
}

/** The same on every machine, which a locale's order is not. */
export function byCodeUnit(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
