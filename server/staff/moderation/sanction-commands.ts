import type { Command } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Player, usernameOf } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { dismiss, leaveWorld } from "../../features/players/connecting.ts";
import { audit } from "./audit.ts";
import { demandAnAdminRemains, readTarget } from "./authority.ts";
import { moderatorCommand } from "./moderator-command.ts";
import {
  describeSanction,
  SANCTIONED,
  type SanctionKind,
  sanctionOn,
  setSanction,
} from "./sanctions.ts";
import { readReason, readTerms, type Terms } from "./terms.ts";

const kick = moderatorCommand({
  name: "@kick",
  usage: "@kick NAME [REASON]",
  help: "Closes someone's connection and takes them out of the world. They may log in again.",
  run({ actor, args }) {
    const [target, rest] = readTarget(actor, args);
    if (!target.parent) refuse(`${usernameOf(target)} is not playing.`);
    const reason = readReason(rest) && `Reason: ${rest}`;
    audit(actor, { action: "kick", target, detail: reason || undefined });
    dismiss(target, "kicked", `You have been kicked out by ${usernameOf(actor)}. ${reason}`.trim());
    leaveWorld(target);
    actor.tell(`${usernameOf(target)} has been kicked out.`);
  },
});

const mute = moderatorCommand({
  name: "@mute",
  usage: "@mute NAME [DURATION] [REASON]",
  help: "Stops someone from saying, emoting, telling or speaking on a channel. With no duration, it lasts until it is lifted.",
  run({ actor, args }) {
    const [target, rest] = readTarget(actor, args);
    target.tell(impose(actor, "mute", target, readTerms(rest)), "system");
  },
});

const ban = moderatorCommand({
  name: "@ban",
  usage: "@ban NAME DURATION REASON",
  help: "Ends a character's logins and keeps them out. The duration is like 30m, 12h or 7d, or is forever. They are told the reason.",
  run({ world, actor, args }) {
    const [target, rest] = readTarget(actor, args);
    const terms = readTerms(rest);
    if (terms.duration === undefined || terms.reason === "")
      refuse(
        `A ban needs a duration and then a reason, as in "@ban ${usernameOf(target)} 7d spamming".`,
      );
    const notice = impose(actor, "ban", target, terms);
    if (hasRole(target, "admin")) demandAnAdminRemains(world);
    target.require(Player).update({ resumeTokens: [] });
    dismiss(target, "banned", notice);
    leaveWorld(target);
  },
});

export const sanctionCommands: readonly Command[] = [
  kick,
  mute,
  lifting("mute"),
  ban,
  lifting("ban"),
];

/** Replaces any earlier sanction of the kind. @returns what to tell the target. */
function impose(actor: Thing, kind: SanctionKind, target: Thing, terms: Terms): string {
  const { duration = Number.POSITIVE_INFINITY, reason } = terms;
  const now = actor.world.clock.now();
  const sanction = { reason, until: Number.isFinite(duration) ? now + duration : undefined };
  const detail = describeSanction(sanction, now);
  setSanction(target, kind, sanction);
  audit(actor, { action: kind, target, detail });
  actor.tell(`${usernameOf(target)} is ${SANCTIONED[kind]} ${detail}`);
  return `You are ${SANCTIONED[kind]} ${detail}`;
}

function lifting(kind: SanctionKind): Command {
  return moderatorCommand({
    name: `@un${kind}`,
    usage: `@un${kind} NAME`,
    help: `Lifts a ${kind}.`,
    run({ actor, args }) {
      const [target] = readTarget(actor, args);
      if (!sanctionOn(target, kind)) refuse(`${usernameOf(target)} is not ${SANCTIONED[kind]}.`);
      setSanction(target, kind, undefined);
      audit(actor, { action: `un${kind}`, target });
      target.tell(`You are no longer ${SANCTIONED[kind]}.`, "system");
      actor.tell(`${usernameOf(target)} is no longer ${SANCTIONED[kind]}.`);
    },
  });
}
