import { areaIn, NO_AREA } from "../../engine/compiler/definitions.ts";
import type { Listen } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { writtenTargets } from "../blueprint/as-written.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { loadedArea } from "../blueprint/made-areas.ts";
import type { OpenArea } from "../blueprint/open-area.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";
import { Player } from "../characters/player.ts";
import { Connected } from "../players/connecting.ts";
import { findArea } from "./find-area.ts";

/** In steps. A room on a border shows where its exits lead, so it needs the next area already. */
const RANGE = 3;
/** A hub may have very many. The others load when someone comes to them. */
const MOST_AREAS = 4;

/** By room, the other areas in range, the nearest first. */
const InRange = defineService(
  () =>
    new WeakMap<OpenArea, { readonly edition: object; readonly byRoom: Map<string, string[]> }>(),
);

/** Has the areas ready that players are coming to. */
export function fetchAhead(on: Listen): void {
  const fetchAround = (player: Thing): void => {
    if (player.parent) fetchLater(player.world, areasNear(player.parent));
  };
  on(Moved, ({ thing }) => thing.has(Player) && fetchAround(thing));
  on(Connected, ({ player }) => fetchAround(player));
}

/** After this turn, loads or makes those of some areas that are not in memory. Each waits for the one before, so the first is ready soonest. */
export function fetchLater(world: World, keys: readonly string[]): void {
  const missing = keys.filter((key) => !loadedArea(world, key));
  if (missing.length === 0) return;
  world.afterTurn(async ({ turn }) => {
    for (const key of missing) await turn(() => findArea(world, key, { ifSound: true }));
  });
}

/** The keys of the other areas that someone in a room could soon walk into. */
export function areasNear(room: Thing): readonly string[] {
  const { world, origin = "" } = room;
  const blueprint = blueprintOf(world);
  const key = areaOfOrigin(origin);
  const area = key === NO_AREA ? undefined : blueprint.opened(key);
  if (!area) return [];
  const [known, edition] = [world.use(InRange).get(area), blueprint.edition.value];
  if (known?.edition === edition) return known.byRoom.get(origin) ?? [];
  const byRoom = spreadFromBorders(blueprint, key, area);
  world.use(InRange).set(area, { edition, byRoom });
  return byRoom.get(origin) ?? [];
}

function spreadFromBorders(
  { outlines }: Blueprint,
  key: string,
  area: OpenArea,
): Map<string, string[]> {
  const targetsOf = (id: string): string[] =>
    writtenTargets(id, area.definitions.get(`room:${id}`));
  const isOwn = (address: string): boolean => areaIn(address) === key;
  const leading = outlines.about(`leads to ${key}`);
  let reached: [room: string, area: string][] = [
    ...area.rooms.flatMap((id) =>
      targetsOf(id).flatMap((to): [string, string][] =>
        isOwn(to) || !areaIn(to) ? [] : [[id, areaOfOrigin(to)]],
      ),
    ),
    ...leading.flatMap(([other, { leadsTo }]) =>
      (leadsTo[key] ?? []).map((id): [string, string] => [id, other]),
    ),
  ];
  const inRange = new Map<string, string[]>();
  for (let steps = 0; steps <= RANGE; steps += 1) {
    reached = reached.flatMap(([room, other]) => {
      const known = inRange.get(room) ?? [];
      if (known.includes(other) || known.length === MOST_AREAS) return [];
      inRange.set(room, [...known, other]);
      const neighbours = [...targetsOf(room).filter(isOwn), ...area.roomsLeadingTo(room)];
      return neighbours.map((next): [string, string] => [next, other]);
    });
  }
  return inRange;
}
