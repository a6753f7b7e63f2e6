import { parseDirection, type Span } from "hearthwild/protocol";
import { defineCommand } from "../../engine/commands/command.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { type Part, partsOf } from "../../engine/kinds/part.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { capitalized, joined } from "../../engine/text/english.ts";
import { nameOf, styled, text, the } from "../../engine/text/text.ts";
import { isCharacter } from "../characters/category.ts";
import { wornBy } from "../items/equipment.ts";
import { isShut, Lockable } from "../items/lockable.ts";
import { contentsInReach, hasInside } from "../items/storage.ts";
import { listThings } from "../items/thing-list.ts";
import { findPart, labelOf } from "../matching/find-part.ts";
import { findOne } from "../matching/matcher.ts";
import { withinReach } from "../matching/searches.ts";
import { describeMake } from "../materials/harms.ts";
import { destinationOf, doorOf, type ExitBehavior, exitToward } from "../space/exit.ts";
import { stateOf } from "./exit-views.ts";
import { showRoom } from "./show-room.ts";

/** Reaches a Thing after its description has been shown. A listener may tell the actor more. */
export const Examined = defineEvent<{ readonly actor: Thing; readonly thing: Thing }>("examined");

export const look = defineCommand({
  name: "look",
  aliases: ["l", "examine", "x", "read"],
  usage: ["look", "look DIRECTION", "look SOMEONE's PART", "look THING"],
  topic: "moving",
  help: "Shows the room, or takes a closer look at something.",
  run({ actor, room, args }) {
    const typed = args.replace(/^(at|in|into|inside)\s+/i, "");
    if (typed === "" || /^(here|around|room)$/i.test(typed)) return showRoom(actor);
    const direction = parseDirection(typed);
    if (direction)
      return showExit(actor, exitToward(room, direction) ?? refuse("There is no exit that way."));
    const part = findPart(actor, typed);
    if (part) return showPart(actor, part);
    showThing(actor, findOne(typed, withinReach(actor)));
  },
});

function showThing(actor: Thing, thing: Thing): void {
  actor.tell([styled("strong", capitalized(thing.name))]);
  const details = [thing.description, isCharacter(thing) ? "" : describeMake(thing)].filter(
    (sentence) => sentence !== "",
  );
  const lock = thing.find(Lockable);
  if (lock) details.push(`It is ${stateOf(lock.state)}.`);
  if (details.length > 0) actor.tell(details.join(" "));

  const worn = [...wornBy(thing).values()].map((item) => nameOf(item));
  const showsInside = hasInside(thing) && (!isShut(thing) || hasProperty(thing, "transparent"));
  if (worn.length > 0) actor.tell(text`Wearing ${joined(worn)}.`);
  if (showsInside) showInside(actor, thing);
  if (!isCharacter(thing)) showParts(actor, thing);
  if (details.length + worn.length === 0 && !showsInside) actor.tell("You see nothing special.");
  thing.publish(Examined, { actor, thing });
}

function showInside(actor: Thing, holder: Thing): void {
  const contents = contentsInReach(holder);
  actor.tell(contents.length > 0 ? text`It holds ${listThings(contents)}.` : "It is empty.");
}

function showPart(actor: Thing, part: Part): void {
  actor.tell([styled("strong", capitalized(labelOf(part, actor)))]);
  const details = `${part.read(Wording, "description") ?? ""} ${describeMake(part)}`.trim();
  actor.tell(details || "You see nothing special.");
  showParts(actor, part);
}

function showParts(actor: Thing, whole: Thing | Part): void {
  const links = partsOf(whole).map(
    (part): Span => ({
      text: part.label,
      style: "item",
      command: `look #${part.owner.id}'s ${part.path}`,
    }),
  );
  if (links.length > 0) actor.tell(text`${styled("muted", "Parts:")} ${joined(links)}.`);
}

function showExit(actor: Thing, exit: ExitBehavior): void {
  const door = doorOf(exit.thing);
  if (exit.thing.description !== "") actor.tell(exit.thing.description);
  if (door && isShut(door)) actor.tell(text`${the(door)} is shut.`);
  else actor.tell(`That way lies ${destinationOf(exit)?.name ?? "unknown ground"}.`);
}
