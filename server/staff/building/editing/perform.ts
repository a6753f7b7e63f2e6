import equal from "fast-deep-equal";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { originsOnlyIn } from "../../../features/live-update/canonical.ts";
import { dismantle, isHeldByPlayer } from "../../../features/live-update/demolish.ts";
import { authoredValue } from "../../../features/live-update/layers.ts";
import { roomOf } from "../../../features/space/room.ts";
import { applyDefinitions } from "./apply-definitions.ts";
import { type DestroyedRows, destroyKeeping, revive } from "./destroyed-things.ts";
import { setFrontierExits } from "./frontier-exit-edits.ts";
import { setLiveValue } from "./live-values.ts";
import type { Standing } from "./ownership.ts";
import { areaKeyOf, Keepers, mayEdit, requireEditor, requireOwner } from "./ownership.ts";
import { type Stock, takeStock, trimStock } from "./stock.ts";
import { areaOfKey, currentValue, type Edits, isDefinition, thingOfKey } from "./values.ts";

export interface Work {
  readonly edits?: Edits;
  /** These three are for Things that have no placement. */
  readonly made?: readonly Thing[];
  readonly destroy?: readonly Thing[];
  readonly revive?: readonly DestroyedRows[];
  /** By origin, what the placements that come back are to hold. */
  readonly stocks?: UndoRecord["stocks"];
}

export interface Change {
  readonly key: string;
  readonly before?: JsonObject;
  readonly after?: JsonObject;
}

/** What some work did, with all that is needed to reverse it. */
export interface UndoRecord {
  readonly changes: readonly Change[];
  readonly made: readonly string[];
  readonly destroyed: readonly DestroyedRows[];
  /** By origin, what the placements that it removed were holding. */
  readonly stocks: Readonly<Record<string, Stock>>;
}

/** The one way in which a builder changes the world, whether by a command, an undo or a redo. */
export function perform(actor: Thing, work: Work): UndoRecord {
  const { world } = actor;
  const { edits = new Map(), made = [], destroy = [] } = work;
  requirePermission(actor, edits);
  const wanted = [...edits]
    .map(([key, after]): Change => ({ key, before: currentValue(world, key), after }))
    .filter(({ before, after }) => !equal(before, after));

  const stocks = wanted
    .flatMap(({ key, before, after }) => originsOnlyIn(key, before, after))
    .flatMap((origin) =>
      world.things.from(origin).map((thing) => [origin, takeStock(thing)] as const),
    )
    .filter(([, stock]) => stock.length > 0);
  const returning = Object.entries(work.stocks ?? {}).filter(
    ([origin]) => world.things.from(origin).length === 0,
  );

  const definitions = wanted.filter(({ key }) => isDefinition(key));
  if (definitions.length > 0)
    applyDefinitions(actor, new Map(definitions.map(({ key, after }) => [key, after])));
  for (const change of wanted) applyToLiveState(actor, change);
  for (const [origin, stock] of returning)
    for (const thing of world.things.from(origin)) trimStock(thing, stock);

  const revived = (work.revive ?? []).map((rows) =>
    revive(rows, world.things.need(rows[0]?.parent ?? "") ?? refuse("Its place is gone.")),
  );
  if (revived.some(isHeldByPlayer)) refuse("A player now holds what it was in.");
  for (const thing of [...made, ...revived, ...destroy]) requireEditor(actor, areaKeyOf(thing));
  return {
    changes: wanted.map((change) => ({ ...change, after: currentValue(world, change.key) })),
    made: [...made, ...revived].map(({ id }) => id),
    destroyed: destroy.map(destroyKeeping),
    stocks: Object.fromEntries(stocks),
  };
}

export function requirePermission(actor: Thing, edits: Edits): void {
  const { world } = actor;
  for (const [key, value] of edits) {
    const area = areaOfKey(world, key);
    const header = `area:${area}`;
    const exists = authoredValue(world, header) !== undefined || world.things.find(area);
    if (!exists && edits.get(header)) continue;
    if (!exists) refuse(`There is no area "${area}".`);
    if (key === `keepers:${area}` || (key === header && !value)) requireOwner(actor, area);
    else requireEditor(actor, area);
  }
}

function applyToLiveState(actor: Thing, { key, before, after }: Change): void {
  const { world } = actor;
  const { type, id } = parseKey(key);
  const live = thingOfKey(world, key);
  if (type === "thing" && live && after) setLiveValue(live, after);
  if (type === "ways" && live) setFrontierExits(live, before ?? {}, after ?? {});
  if (type === "keepers") world.records(Keepers).set(id, after as Record<string, Standing>);

  // The Thing of a removed placement may have been left in another room.
  const removed = originsOnlyIn(key, before, after);
  for (const stray of removed.flatMap((origin) => world.things.from(origin))) {
    const isInReach = roomOf(stray) === actor.parent || mayEdit(actor, areaKeyOf(stray));
    if (stray.parent && isInReach && !isHeldByPlayer(stray)) dismantle(stray, stray.parent);
  }
}
