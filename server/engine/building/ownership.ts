import { ownValue } from "../core/json.ts";
import { defineCollection } from "../core/records.ts";
import { refuse } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { usernameOf } from "../players/player.ts";
import { hasRole } from "../players/roles.ts";

export type Standing = "owner" | "builder";

/** By area, and then by character's name, who may edit it. World files and exports never hold this. */
export const Keepers = defineCollection<Readonly<Record<string, Standing>>>("keepers", {
  whole: true,
});

/** Stands for the frontier as a whole. No area can have this key, so only admins may edit it. */
export const FRONTIER = "the frontier";

export function keepersOf(world: World, area: string): Readonly<Record<string, Standing>> {
  return world.records(Keepers).get(area) ?? {};
}

/** The key of the area that a Thing is in. One that no file has, such as a frontier region, goes by its id. */
export function areaKeyOf({ area }: Thing): string {
  return area?.origin?.endsWith("/") ? area.origin.slice(0, -1) : (area?.id ?? "");
}

export function mayEdit(actor: Thing, area: string): boolean {
  return standingOf(actor, area) !== undefined;
}

export function requireEditor(actor: Thing, area: string): void {
  if (!mayEdit(actor, area))
    refuse(
      `You may not build in ${titleOf(actor.world, area)}. Ask its owner or an admin to grant it to you, or start an area of your own with: @area new NAME`,
    );
}

export function requireOwner(actor: Thing, area: string): void {
  if (standingOf(actor, area) !== "owner")
    refuse(`Only an admin or the owner of ${titleOf(actor.world, area)} may do that.`);
}

export function titleOf({ things }: World, area: string): string {
  return (things.from(`${area}/`)[0] ?? things.find(area))?.name ?? area;
}

function standingOf(actor: Thing, area: string): Standing | undefined {
  return hasRole(actor, "admin")
    ? "owner"
    : ownValue(keepersOf(actor.world, area), usernameOf(actor));
}
