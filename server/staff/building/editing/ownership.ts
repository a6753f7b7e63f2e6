import { ownValue } from "../../../engine/core/json.ts";
import { defineEngineCollection } from "../../../engine/core/records.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { loadedArea } from "../../../features/blueprint/made-areas.ts";
import { parseOrigin } from "../../../features/blueprint/origin.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { hasRole } from "../../../features/characters/roles.ts";
import { Instance } from "../../../features/instances/instance.ts";
import { Faulted, withCure } from "./faulted.ts";

export type Standing = "owner" | "builder";

/** By area, and then by character's name, who may edit it. World files and exports never hold this. */
export const Keepers = defineEngineCollection<Readonly<Record<string, Standing>>>("keepers", {
  whole: true,
});

/** The names that have lost their standing in an area, and so may be in builders' histories alone. */
export const PastKeepers = defineEngineCollection<true>("past-keepers");

/** Stands for the frontier as a whole. No area can have this key, so only admins may edit it. */
export const FRONTIER = "the frontier";

/** The refusal of an area to someone who has no standing in it, or too little. */
export class NotPermitted extends Faulted {}

export function keepersOf(world: World, area: string): Readonly<Record<string, Standing>> {
  return world.records(Keepers).get(area) ?? {};
}

export function setKeepers(world: World, area: string, keepers?: Record<string, Standing>): void {
  for (const name of Object.keys(keepersOf(world, area)))
    if (!Object.hasOwn(keepers ?? {}, name)) world.records(PastKeepers).set(name, true);
  world.records(Keepers).set(area, keepers);
}

/** The key of the area that a Thing is in. One that no file has, such as a frontier region, goes by its id. */
export function areaKeyOf({ area }: Thing): string {
  return parseOrigin(area?.origin)?.owner ?? area?.id ?? "";
}

export function mayEdit(actor: Thing, area: string): boolean {
  return standingOf(actor, area) !== undefined;
}

export function mayGrant(actor: Thing, area: string): boolean {
  return standingOf(actor, area) === "owner";
}

export function requireEditor(actor: Thing, area: string): void {
  refuseInstance(actor.world.things.find(area));
  if (!mayEdit(actor, area))
    throw new NotPermitted(
      withCure(
        "not-builder",
        `You may not build in ${titleOf(actor.world, area)}.`,
        "Ask its owner or an admin to grant it to you, or start an area of your own with: @area new NAME",
      ),
    );
}

export function requireOwner(actor: Thing, area: string): void {
  refuseInstance(actor.world.things.find(area));
  if (!mayGrant(actor, area))
    throw new NotPermitted(
      `Only an admin or the owner of ${titleOf(actor.world, area)} may do that.`,
    );
}

/** A few fields of a room or an area reach beyond it. */
export function requireRightToSet(actor: Thing, field: string): void {
  // Coordinates can put a room on the frontier's map, in place of the land that is there.
  if (field === "at") requireEditor(actor, FRONTIER);
  if (field === "start" && !hasRole(actor, "admin"))
    throw new NotPermitted("Only an admin can move the start.");
}

export function titleOf(world: World, area: string): string {
  const loaded = loadedArea(world, area) ?? world.things.find(area);
  return loaded?.name ?? blueprintOf(world).area(area)?.name ?? area;
}

/** What was built there would end with it. */
export function refuseInstance(thing: Thing | undefined): void {
  const original = thing?.area?.find(Instance)?.state.area;
  if (original !== undefined)
    refuse(
      `That is in an instance, a copy that will be discarded, so nothing can be built there. Build in the original, which later copies follow: @goto ${original}/`,
    );
}

function standingOf(actor: Thing, area: string): Standing | undefined {
  return hasRole(actor, "admin")
    ? "owner"
    : ownValue(keepersOf(actor.world, area), usernameOf(actor));
}
