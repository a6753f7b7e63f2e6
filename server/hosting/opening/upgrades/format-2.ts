import { areaOfDefinition } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { type Collection, defineEngineCollection } from "../../../engine/core/records.ts";
import { asShelved } from "../../../engine/core/shelved-units.ts";
import type { ThingRow } from "../../../engine/core/store.ts";
import type { Values } from "../../../engine/core/template.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { Counters, nextNumber } from "../../../features/blueprint/counters.ts";
import { fileLayerOf } from "../../../features/blueprint/file-layer.ts";
import { EditLayer } from "../../../features/blueprint/layers.ts";
import { markArea, registerArea } from "../../../features/blueprint/made-areas.ts";
import { parseOrigin } from "../../../features/blueprint/origin.ts";
import { SOME_PLAYER, setLastHolder } from "../../../features/characters/last-holder.ts";
import { Npc } from "../../../features/characters/npc.ts";
import { Player, playerHolding } from "../../../features/characters/player.ts";
import { Vacancies } from "../../../features/live-update/vacancies.ts";
import { placementsIn, serialsIn } from "../../../features/placements/by-serial.ts";
import {
  MadeSerials,
  Owed,
  SERIALS_GIVEN,
  type Stock,
} from "../../../features/placements/serials.ts";
import { CarriedOff, noteWhereabouts } from "../../../features/placements/whereabouts.ts";
import { shelfOf } from "../../../features/shelf/lots.ts";
import { type Change, changeBetween } from "../../../staff/building/editing/changes.ts";
import { UndoRecords } from "../../../staff/building/editing/history.ts";
import type { DataUpgrade } from "./data-upgrade.ts";

/** A step of a builder's history in format 1. Its changes hold whole definitions. */
interface OldStep {
  readonly changes: readonly Change[];
  readonly made: readonly string[];
  /** For each Thing with no placement that it destroyed, its rows. */
  readonly destroyed: readonly (readonly ThingRow[])[];
  /** By origin, what the placements that it removed were holding. */
  readonly stocks: Readonly<Record<string, Stock>>;
}

/** Format 1 kept the world files in this collection, with a record for each definition. */
export const FORMAT_1_FILES = "files";

const OldFiles = defineEngineCollection<JsonObject>(FORMAT_1_FILES);
const OldSteps = defineEngineCollection<OldStep>(UndoRecords.name);

// It writes with the code of today, so the test of a real backup in format 1 must keep passing as that changes.

/** Format 1 had no shelf, kept every area in memory, called a placement's serial its `id`, and did not note which Things players had taken. */
export const toFormat2: DataUpgrade = (world, rows) => {
  const steps = world.records(OldSteps).entries();
  const files = new Map(
    [...world.records(OldFiles).entries()].map(([key, value]) => [key, withSerials(key, value)]),
  );
  fileLayerOf(world).needAll([...new Set([...files.keys()].map(areaOfDefinition))]);
  for (const [key, value] of files) {
    fileLayerOf(world).set(key, value);
    world.records(OldFiles).set(key, undefined);
  }
  for (const [key, value] of world.records(EditLayer).entries())
    if (value?.contents) world.records(EditLayer).set(key, withSerials(key, value));
  for (const byOrigin of [Vacancies, CarriedOff] as Collection<unknown>[]) {
    for (const [origin, value] of world.records(byOrigin).entries()) {
      world.records(byOrigin).set(origin, undefined);
      world.records(byOrigin).set(serialIn(origin), value);
    }
  }
  const given = world.records(Counters).get(SERIALS_GIVEN) ?? 0;
  world.records(MadeSerials).set("serials", [[1, given]]);

  const homes = homesOfPlacements(new Map([...files, ...world.records(EditLayer).entries()]));
  const existing = new Set(rows.map(({ origin }) => serialIn(origin)));
  // Format 1 destroyed the Thing of a removed placement, and made it again on an undo.
  const owe = (
    key: string,
    value: JsonObject | undefined,
    stocks: OldStep["stocks"] = {},
  ): void => {
    for (const serial of key.startsWith("room:") ? serialsIn(value) : []) {
      if (homes.has(serial) || existing.has(serial) || world.records(CarriedOff).get(serial))
        continue;
      const stock = stocks[`${key.slice("room:".length)}#${serial}`];
      if (stock || !world.records(Owed).get(serial)) world.records(Owed).set(serial, { stock });
    }
  };
  for (const [key, value] of files) owe(key, value);
  for (const [name, { changes, made, destroyed, stocks }] of steps) {
    const sparse = changes.map(({ key, before, after }) => {
      const [was, now] = [before && withSerials(key, before), after && withSerials(key, after)];
      owe(key, was, stocks);
      return changeBetween(key, was, now);
    });
    const shelved = destroyed.flatMap((each) => shelveRows(world, each));
    world.records(UndoRecords).set(name, { changes: sparse, made, shelved });
  }
  return (things) => {
    noteTaken(things, homes);
    for (const thing of things) if (!playerHolding(thing)) noteWhereabouts(thing);
    for (const { thing } of world.all(Player))
      if (thing.area) {
        registerArea(thing.area);
        markArea(thing.area, "staysLoaded", true);
      }
  };
};

function withSerials(key: string, value: JsonObject): JsonObject {
  if (!key.startsWith("room:") || !value.contents) return value;
  const contents = placementsIn(value).map(({ id, ...placement }) =>
    withSerials(key, { ...placement, serial: id }),
  );
  return { ...value, contents };
}

function serialIn(origin: string | null | undefined): string {
  return parseOrigin(origin ?? undefined)?.serial ?? "";
}

/** By the serial of each placement, the origin that what it is in had in format 1. */
function homesOfPlacements(authored: ReadonlyMap<string, JsonObject | null>): Map<string, string> {
  const homes = new Map<string, string>();

  const visit = (room: string, holder: JsonObject, home: string): void => {
    for (const placement of placementsIn(holder)) {
      homes.set(String(placement.serial), home);
      visit(room, placement, `${room}#${placement.serial}`);
    }
  };
  for (const [key, value] of authored)
    if (value && key.startsWith("room:"))
      visit(key.slice("room:".length), value, key.slice("room:".length));
  return homes;
}

/** Whatever is not where it was placed is taken to have been carried there. */
function noteTaken(things: readonly Thing[], homes: ReadonlyMap<string, string>): void {
  const taken = new Set<Thing>();
  for (const thing of things) {
    const serial = serialIn(thing.origin);
    const isAstray = serial !== "" && !thing.has(Npc) && thing.parent?.origin !== homes.get(serial);
    if (isAstray && !playerHolding(thing)) taken.add(thing);
  }
  for (const thing of things)
    if (thing.origin && [thing, ...thing.ancestors].some((each) => taken.has(each)))
      setLastHolder(thing, SOME_PLAYER);
}

/** @returns the id of the lot. */
function shelveRows(world: World, rows: readonly ThingRow[]): string[] {
  const [root] = rows;
  if (!root) return [];
  // They have been taken off their tallies already.
  const unit = rows.map(({ own: { family: _family, ...own }, ...row }) => ({ ...row, own }));
  const shelved = unit.map((row, index) => (index === 0 ? asShelved(row) : row));
  world.things.shelved.put(root.id, shelved, shelved);
  const { wording, options } = root.own as Values;
  shelfOf(world).put({
    ...{ number: nextNumber(world, "lots"), at: world.clock.now(), place: undefined },
    ...{ root: root.id, parent: root.parent ?? undefined, position: root.position },
    name: String(wording?.name ?? options?.name ?? root.kind),
    origin: root.origin ?? undefined,
    awaits: [],
    things: rows.length,
    leftovers: 0,
    owners: [],
  });
  return [root.id];
}
