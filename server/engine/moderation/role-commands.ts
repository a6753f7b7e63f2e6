import type { Command } from "../commands/command.ts";
import { refuse } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";
import { Player, ROLES, type Role, Staff } from "../players/player.ts";
import { sendVerbs } from "../players/presence.ts";
import { hasRole, roleOf, staffOf } from "../players/roles.ts";
import { capitalized, listOf } from "../text/english.ts";
import { audit } from "./audit.ts";
import { demandAnAdminRemains, demandChargeOf, readCharacter } from "./authority.ts";
import { moderatorCommand } from "./moderator-command.ts";

const grant = moderatorCommand({
  name: "@grant",
  usage: "@grant NAME ROLE",
  help: "Makes someone a player, builder, moderator or admin, up to your own role.",
  run({ world, actor, args }) {
    const [target, typed] = readCharacter(world, args);
    const role = readRole(typed);
    if (!hasRole(actor, role)) refuse("You cannot grant a role above your own.");
    if (target !== actor) demandChargeOf(actor, target);
    changeRole(actor, "grant", target, role);
  },
});

const revoke = moderatorCommand({
  name: "@revoke",
  usage: "@revoke NAME",
  help: "Makes someone an ordinary player again. Name yourself to step down.",
  run({ world, actor, args }) {
    const [target, typed] = readCharacter(world, args);
    if (target !== actor) demandChargeOf(actor, target);
    if (typed !== "" && readRole(typed) !== roleOf(target))
      refuse(`${target.name} is ${withArticle(roleOf(target))}, so nothing was changed.`);
    changeRole(actor, "revoke", target, "player");
  },
});

const staff = moderatorCommand({
  name: "@staff",
  help: "Lists everyone who has a role, whether or not they are playing.",
  run({ world, actor }) {
    const members = staffOf(world);
    for (const role of ROLES.toReversed()) {
      const names = members.filter((each) => roleOf(each) === role).map(({ name }) => name);
      if (names.length > 0) actor.tell(`${capitalized(role)}s: ${listOf(names.sort())}.`);
    }
  },
});

export const roleCommands: readonly Command[] = [grant, revoke, staff];

/** The caller has checked that the actor may. */
export function changeRole(actor: Thing, action: string, target: Thing, role: Role): void {
  const { world } = actor;
  const former = roleOf(target);
  if (former === role) refuse(`${target.name} is already ${withArticle(role)}.`);
  target.require(Player).update({ role });
  if (role === "player") world.records(Staff).set(target.id, undefined);
  if (former === "admin") demandAnAdminRemains(world);
  audit(actor, { action, target, detail: `from ${former} to ${role}` });
  target.tell(`You are now ${withArticle(role)}.`, "system");
  sendVerbs(target);
  if (target !== actor) actor.tell(`${target.name} is now ${withArticle(role)}.`);
}

export function withArticle(role: Role): string {
  return `${role === "admin" ? "an" : "a"} ${role}`;
}

function readRole(typed: string): Role {
  return (
    ROLES.find((role) => role === typed.toLowerCase()) ??
    refuse(`Name a role: ${listOf(ROLES, "or")}.`)
  );
}
