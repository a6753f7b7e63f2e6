import assert from "node:assert/strict";
import equal from "fast-deep-equal";
import type { Thing } from "hearthwild";
import { groupBy } from "../../../server/engine/core/group-by.ts";
import { RowReader } from "../../../server/engine/core/row-reader.ts";
import type { ThingRow } from "../../../server/engine/core/store.ts";
import { Moments } from "../../../server/engine/core/world.ts";
import { type MadeArea, MadeAreas } from "../../../server/features/blueprint/made-areas.ts";
import { isTaken, planOf } from "../../../server/features/blueprint/placed-things.ts";
import { AreaReset } from "../../../server/features/live-update/area-reset.ts";
import { Lots } from "../../../server/features/shelf/lots.ts";
import { MultipleParents } from "../../../server/features/space/multiple-parents.ts";
import { asStored } from "./portrait.ts";
import type { Twin } from "./twin.ts";

const MOST_SHOWN = 4;

/**
 * Two servers have said the same, rolled the same dice, and stored the same. It passes over only these:
 * - The numbers that order siblings, if the order is the same, and the order of areas, which nothing shows.
 * - The epoch that a row was written in. Rows are compared as they would be read.
 * - The reset timer of an area that rests, until its next load sets that right.
 * - The copy that a Thing out of memory has of its placement's fields, until its next load renews that.
 * - A door's note of its far side, while one of its sides is out of memory.
 * - The marks that say which areas rest or stay loaded, and when the time was last saved.
 */
export function checkSame(keeper: Twin, forgetter: Twin): void {
  const both = <T>(view: (twin: Twin) => T): [T, T] => [view(keeper), view(forgetter)];
  const differences: string[] = [];
  const compare = (what: string, view: (twin: Twin) => unknown): void => {
    const [kept, forgot] = both(view);
    if (equal(kept, forgot)) return;
    const versions = `\nKept:     ${JSON.stringify(kept)}\nUnloaded: ${JSON.stringify(forgot)}`;
    differences.push(`Unloading has changed ${what}.${versions}`);
  };
  compare("what players are told", (twin) => twin.takeOutput());
  const putOff = (id: string): string[] => {
    const isResting = both((twin) => madeArea(twin, id)?.isResting).includes(true);
    const thing = keeper.world.things.find(id);
    const isOut = (each: Thing): boolean => !forgetter.world.things.find(each.id);
    return [
      isResting ? AreaReset.name : [],
      thing?.parents.some(isOut) ? MultipleParents.name : [],
      thing && isOut(thing) && isTaken(thing) && planOf(thing) ? "options" : [],
    ].flat();
  };
  for (const id of new Set(both(({ store }) => [...store.rows.keys()]).flat())) {
    const rows = both(({ store }) => store.rows.get(id));
    if (!equal(...rows)) compare(`the Thing ${id}`, (twin) => asRead(twin, id, putOff(id)));
  }
  const orders = new Map(both((twin) => [twin, ordersIn(twin)] as const));
  for (const id of orders.get(keeper)?.keys() ?? [])
    compare(`the order in ${id}`, (twin) =>
      orders
        .get(twin)
        ?.get(id)
        ?.map((row) => `${twin.world.use(RowReader).translate(row).kind} ${row.id}`),
    );
  for (const key of new Set(both(({ store }) => [...store.records.keys()]).flat()))
    compare(`the record "${key}"`, (twin) => recordOf(twin, key));
  compare("the time or the dice", ({ world }) => [world.tick, world.random.state]);
  assert(differences.length === 0, differences.slice(0, MOST_SHOWN).join("\n"));
}

function asRead({ store, world }: Twin, id: string, putOff: readonly string[]): object | undefined {
  const stored = store.rows.get(id);
  if (!stored) return undefined;
  const { position: _position, behaviors, ...row } = world.use(RowReader).translate(stored);
  return asStored({
    ...row,
    own: Object.fromEntries(Object.entries(row.own).filter(([name]) => !putOff.includes(name))),
    behaviors: behaviors.filter(({ name }) => !putOff.includes(name)),
  });
}

function ordersIn({ store, world }: Twin): Map<string | null, ThingRow[]> {
  const placed = [...store.rows.values()].filter(
    ({ parent }) => parent && parent !== world.universe.id,
  );
  return groupBy(
    placed.sort((a, b) => a.position - b.position),
    ({ parent }) => parent,
  );
}

function madeArea({ store }: Twin, id: string): MadeArea | undefined {
  return store.records.get(`${MadeAreas.name}/${id}`) as MadeArea | undefined;
}

function recordOf(twin: Twin, key: string): unknown {
  const [collection, id = ""] = key.split("/");
  if (collection === Moments.name) return undefined;
  if (collection === MadeAreas.name) return madeArea(twin, id)?.key;
  const value = twin.store.records.get(key);
  return value && collection === Lots.name ? { ...value, position: undefined } : value;
}
