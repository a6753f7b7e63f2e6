import { ownValue } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { withValueAt } from "../../../engine/schema/paths.ts";
import { findCharacter } from "../../../features/characters/find-player.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { hasRole } from "../../../features/characters/roles.ts";
import { buildAs } from "./build.ts";
import { keepersOf, requireOwner, titleOf } from "./ownership.ts";

interface Grant {
  readonly area: string;
  /** Of a character, who may be offline. */
  readonly name: string;
  readonly isGranted: boolean;
}

/** Shares an area with another builder, or ends that. `line` is for the history. @returns what to tell the actor. */
export function grant(actor: Thing, { area, name, isGranted }: Grant, line: string): string {
  const { world } = actor;
  requireOwner(actor, area);
  const other = findCharacter(world, name) ?? refuse("There is no character by that name.");
  const keepers = keepersOf(world, area);
  const standing = ownValue(keepers, usernameOf(other));
  if (isGranted && standing) refuse(`${usernameOf(other)} may build here already.`);
  if (isGranted && !hasRole(other, "builder")) refuse(`${usernameOf(other)} is not a builder.`);
  if (!isGranted && !standing) refuse(`${usernameOf(other)} has not been granted this area.`);
  if (standing === "owner" && !hasRole(actor, "admin"))
    refuse("Only an admin can take an area from its owner.");

  const changed = withValueAt(keepers, [usernameOf(other)], isGranted ? "builder" : undefined);
  buildAs(actor, line, { edits: new Map([[`keepers:${area}`, changed]]) });
  const may = `may ${isGranted ? "now" : "no longer"} build in ${titleOf(world, area)}.`;
  if (other !== actor) other.tell(`You ${may}`, "system");
  return `${usernameOf(other)} ${may}`;
}
