import equal from "fast-deep-equal";
import { parseDirection } from "hearthwild/protocol";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";
import { likenessOf } from "../../engine/kinds/create.ts";
import { type Placement, type PlacementSpec, placementOf } from "../../engine/kinds/specs.ts";
import { placementOrigin } from "../blueprint/origin.ts";
import { exitSpecOf, type RoomSpec } from "../blueprint/specs.ts";

/** A room or a placement. */
type Holder = Pick<RoomSpec, "contents">;

const Counters = defineEngineCollection<number>("counters", { whole: true });

/** Never given twice, so a Thing that a player carried off is never mistaken for a later placement. */
export function newPlacementId(world: World): string {
  const counters = world.records(Counters);
  const next = (counters.get("placements") ?? 0) + 1;
  counters.set("placements", next);
  return next.toString(36);
}

/**
 * A room in the one form that is stored: directions in full, exits as maps, and one placement with an
 * id for each Thing. Placements keep the ids that they have in the `earlier` versions of the room.
 */
export function canonicalRoom(
  world: World,
  { exits = {}, contents, ...room }: RoomSpec,
  earlier: readonly RoomSpec[],
): RoomSpec {
  const ways = Object.entries(exits).map(([written, exit]) => [
    parseDirection(written),
    exitSpecOf(exit),
  ]);
  // A list that is unchanged keeps its own ids, however many look-alikes the other versions have.
  const unchanged = earlier.find((version) => equal(bare(version.contents), bare(contents)));
  const placed = identified(world, contents, unchanged ? [unchanged] : earlier);
  return { ...room, ...(ways.length > 0 && { exits: Object.fromEntries(ways) }), ...placed };
}

/** One placement for each Thing, without ids. */
function bare(contents: readonly PlacementSpec[] = []): Placement[] {
  return contents
    .map(placementOf)
    .flatMap(({ count = 1, id: _id, contents: inside, ...placement }): Placement[] =>
      Array(count).fill({ ...placement, contents: bare(inside) }),
    );
}

/** The origins of the placements that one value of a definition has and another lacks. */
export function originsOnlyIn(
  key: string,
  value: JsonObject | undefined,
  other: JsonObject | undefined,
): string[] {
  const { type, id } = parseKey(key);
  if (type !== "room") return [];
  const others = new Set(placementIds(other));
  return placementIds(value)
    .filter((each) => !others.has(each))
    .map((each) => placementOrigin(id, each));
}

function placementIds({ contents = [] }: Holder = {}): string[] {
  return contents
    .map(placementOf)
    .flatMap((placement) => [placement.id ?? "", ...placementIds(placement)]);
}

/** From the surest sign that two placements are the same one, to the weakest. */
const LIKENESSES: readonly ((placement: Placement) => string)[] = [
  (placement) => likenessOf(placement.kind, { contents: bare([placement]) }),
  ({ kind, name }) => JSON.stringify([kind, name]),
  ({ kind }) => kind,
];

/** Gives each Thing of a list a placement with an id, which it keeps from the holder's earlier versions if it can. */
function identified(
  world: World,
  contents: readonly PlacementSpec[] = [],
  earlierHolders: readonly Holder[] = [],
): Holder {
  const placements = contents
    .map(placementOf)
    .flatMap(({ count = 1, id: _id, ...placement }): Placement[] => Array(count).fill(placement));
  const earlier = earlierHolders.flatMap((holder) => holder.contents ?? []).map(placementOf);
  const ids: (string | undefined)[] = [];
  const taken = new Set<string | undefined>();

  for (const likeness of LIKENESSES) {
    const waiting = groupBy(earlier.toReversed(), likeness);
    placements.forEach((placement, index) => {
      const alike = ids[index] === undefined ? (waiting.get(likeness(placement)) ?? []) : [];
      while (alike.length > 0 && ids[index] === undefined) {
        const id = alike.pop()?.id;
        if (!taken.has(id)) ids[index] = id;
        taken.add(id);
      }
    });
  }

  const versions = groupBy(earlier, ({ id }) => id ?? "");
  const result = placements.map(({ contents: inside, ...placement }, index) => {
    const id = ids[index] ?? newPlacementId(world);
    return { ...placement, id, ...identified(world, inside, versions.get(id)) };
  });
  return result.length > 0 ? { contents: result } : {};
}
