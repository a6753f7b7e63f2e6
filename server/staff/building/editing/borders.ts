import equal from "fast-deep-equal";
import { areaIn, parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import type { Blueprint } from "../../../features/blueprint/blueprint.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { farSideOf, waysOutOf } from "../../../features/blueprint/exit-plans.ts";
import { targetsOf } from "../../../features/blueprint/specs.ts";
import { regionAt } from "../../../features/frontier/region.ts";
import { parsePoint } from "../../../features/space/coordinates.ts";
import { FRONTIER, mayEdit, titleOf } from "./ownership.ts";
import type { Edits } from "./values.ts";

/**
 * An exit implies its way back and shares its door, so editing one room can change its neighbour.
 * Call this before the edits. @returns what to call after them, which refuses if they crossed a border.
 */
export function watchBorders(actor: Thing, edits: Edits): () => void {
  const { world } = actor;
  const blueprint = blueprintOf(world);
  const addresses = [...edits].flatMap(([key, value]) => {
    const { type, id } = parseKey(key);
    if (type !== "room") return [];
    return [...targetsOf(value), ...targetsOf(blueprint.room(id)), ...blueprint.roomsLeadingTo(id)];
  });
  const foreign = [...new Set(addresses)].flatMap((address) => {
    const area = areaAt(world, address);
    const isForeign = area !== undefined && !mayEdit(actor, area);
    return isForeign ? { address, area, ways: waysOf(blueprint, address) } : [];
  });

  return () => {
    const crossed = foreign.find(({ address, ways }) => !equal(ways, waysOf(blueprint, address)));
    if (!crossed) return;
    const name = blueprint.plan(crossed.address)?.template.values.wording?.name ?? crossed.address;
    refuse(
      `That would change an exit of ${name}, in ${titleOf(world, crossed.area)}, where you may not build. Its owner or an admin can do it. A one-way exit into it is allowed.`,
    );
  };
}

/** Undefined for a plain key, which is in the edited room's own area. */
function areaAt(world: World, address: string): string | undefined {
  const point = parsePoint(address);
  return point ? (regionAt(world, point)?.id ?? FRONTIER) : areaIn(address);
}

/** A room's exits, each with what the other side says of a door that they share. */
function waysOf(blueprint: Blueprint, address: string): unknown {
  return [...waysOutOf(blueprint, address, [])].map(([direction, { spec }]) => {
    const door = farSideOf(blueprint, address, direction, spec)?.spec.door;
    return [direction, spec, door];
  });
}
