import type { Listen } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Listed, Sweeping } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { keyOfArea, loadedAreas, MadeAreas, markArea } from "../blueprint/made-areas.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { Reconciled } from "../live-update/affected.ts";
import { areasNear, fetchLater } from "./areas-nearby.ts";
import { findArea } from "./find-area.ts";
import { isUnfinished } from "./make-area.ts";

/** Whether every area is made at once and stays in memory, as a test needs that holds on to its Things. */
export const KeepsAllAreas = defineService(() => false);

/** Keeps the areas in memory that must not leave it, and lets the definitions of the others go. */
export function keepAreas(on: Listen): void {
  on(Listed, ({ thing }) => thing.world.beforeTurnEnds(thing, markStaying));
  on(Reconciled, ({ world }) => {
    // As the turn ends, so that the Things which exist have found their places first.
    world.beforeTurnEnds(world.universe, openLasting);
  });
  on(Sweeping, ({ world }) => keep(world));
}

/** The keys of the areas that are authored with something that `world.all` lists. */
export function listedAreas(world: World): string[] {
  const { outlines } = blueprintOf(world);
  return outlines.about(world.use(KeepsAllAreas) ? "has area" : "indexed").map(([key]) => key);
}

/** The keys of the areas that never leave memory, wherever players are. */
export function lastingAreas(world: World): string[] {
  return [...new Set([areaOfOrigin(blueprintOf(world).start ?? ""), ...listedAreas(world)])];
}

function openLasting({ world }: Thing): void {
  for (const key of lastingAreas(world)) findArea(world, key, { ifSound: true });
}

function markStaying({ area }: Thing): void {
  if (area) markArea(area, "staysLoaded", true);
}

function keep(world: World): void {
  const indexed = [...world.rules.behaviors.values()].filter(({ options }) => options.indexed);
  const listed = new Set(indexed.flatMap((type) => world.all(type)).map(({ thing }) => thing.area));
  const rooms = new Set(playersInWorld(world).flatMap(({ parent }) => parent ?? []));
  const wanted = new Set([...lastingAreas(world), ...[...rooms].flatMap(areasNear)]);
  // A start leaves the start area for later, and the check after a far-reaching edit may have found more.
  fetchLater(world, lastingAreas(world));
  const areas = loadedAreas(world);
  for (const area of areas) {
    markArea(area, "staysLoaded", listed.has(area));
    if (listed.has(area) || isUnfinished(area) || wanted.has(keyOfArea(area) ?? ""))
      world.things.needed.add(area);
  }
  const blueprint = blueprintOf(world);
  blueprint.closeIdle(areas.flatMap((area) => keyOfArea(area) ?? []));
  fileLayerOf(world).keep(blueprint.open.keys());
}

/** Loads the areas that held players, or anything else that `world.all` lists, when the server stopped. */
export function loadStayingAreas(world: World): void {
  const made = [...world.records(MadeAreas).entries()];
  world.things.needAll(made.flatMap(([id, { staysLoaded }]) => (staysLoaded ? id : [])).sort());
}
