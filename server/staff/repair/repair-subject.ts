import type { CommandContext } from "../../engine/commands/command.ts";
import { type Json, type JsonObject, valueAt } from "../../engine/core/json.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { the } from "../../engine/text/the.ts";
import { Npc } from "../../features/characters/npc.ts";
import { Player, playerHolding, usernameOf } from "../../features/characters/player.ts";
import { showValue } from "../building/commands/typed-values.ts";
import { tellWarnings } from "../building/editing/builders-words.ts";
import { pathsOf } from "../building/editing/changes.ts";
import { checkTyped } from "../building/editing/check-typed.ts";
import { liveValue, setLiveValue } from "../building/editing/live-values.ts";
import { liveSubject, type Subject } from "../building/subjects/subject.ts";
import { auditRepair } from "./audit-repair.ts";
import { labelOf } from "./labels.ts";
import { notify } from "./notify.ts";
import { requireOutsideDrafts } from "./outside-drafts.ts";
import { repairSays as says } from "./repair-sentences.ts";

/** A character or a belonging, for `@set` and `@flag`. An edit changes that one Thing, and no placement. */
export function repairSubject(thing: Thing): Subject {
  requireOutsideDrafts(thing);
  const subject = liveSubject(thing);
  const owner = playerHolding(thing);
  const whose = owner && owner !== thing ? ` of ${usernameOf(owner)}` : "";
  return {
    ...subject,
    label: owner === thing ? `the character ${usernameOf(thing)}` : `${subject.label}${whose}`,
    apply(context, work) {
      const { edits, warnings } = checkTyped(context.actor, work.edits);
      tellWarnings(context.actor, warnings);
      change(context, thing, edits.get(subject.key) ?? {});
    },
  };
}

function change({ actor }: CommandContext, thing: Thing, value: JsonObject): void {
  const before = liveValue(thing);
  setLiveValue(thing, value);
  if (thing.has(Player) && thing.has(Npc)) refuse("A player's character cannot be an NPC.");
  const after = liveValue(thing);
  const changes = pathsOf(before, after).flatMap((steps) => {
    const path = steps.map(String);
    return differenceIn(path.join("."), valueAt(before, path), valueAt(after, path));
  });
  if (changes.length > 0) noteChange(actor, thing, changes.join("; "));
  else actor.tell("That is how it was already.");
}

/** Audits a change to a Thing, tells its player, and brings their panes up to date. */
export function noteChange(admin: Thing, thing: Thing, change: string): void {
  const owner = playerHolding(thing);
  const detail = owner === thing ? change : `${labelOf(thing)}: ${change}`;
  auditRepair(admin, { concerns: [owner], detail });
  thing.publish(Altered, { thing });
  notify(admin, thing, (name) =>
    owner === thing
      ? says.changesYou({ admin: name })
      : says.changesThing({ admin: name, thing: the(thing) }),
  );
}

function differenceIn(field: string, before: Json | undefined, after: Json | undefined): string {
  if (field !== "flags") return `${field}: ${shown(before)} → ${shown(after)}`;
  // A character may have hundreds of flags.
  const only = (flags: Json = [], others: Json = []): Json =>
    (flags as string[]).filter((flag) => !(others as string[]).includes(flag));
  return `flags: ${shown(only(before, after))} → ${shown(only(after, before))}`;
}

function shown(value: Json | undefined): string {
  if (value === undefined) return "(none)";
  // An entry is one line, and `@set` reads JSON too.
  return showValue(value).includes("\n") ? JSON.stringify(value) : showValue(value);
}
