import {
  askForMore,
  canSee,
  capitalized,
  defineSentences,
  echo,
  filterAlike,
  findOne,
  isCharacter,
  languageOf,
  maySpeak,
  Narrated,
  Player,
  refuse,
  relay,
  smallWords,
  type Thing,
  the,
  withinReach,
  withoutLeading,
} from "hearthwild";
import { Gestured } from "./gestured.ts";
import { pronounsOf } from "./pronouns.ts";
import type { Script } from "./script.ts";

export const performSays = defineSentences("socials", {
  whom: "{verb} whom?",
  takesNoTarget: "That needs nobody else. Just type {verb}.",
  notAtYourself: "You will need someone else for that.",
});

const CHANNEL = "emote";

/** Acts out a social, at whatever the player has named. */
export function perform(actor: Thing, name: string, script: Script, args: string): void {
  const target = args === "" ? undefined : findTarget(actor, args);
  const way = wayFor(actor, target);
  const [own, toTarget, toOthers] = [
    script[`${way}.you`],
    script[`${way}.target`],
    script[`${way}.others`],
  ];
  if (!own || !toOthers) refuseWay(name, way);
  if (!maySpeak(actor)) return;

  const cast = {
    actor,
    ...pronounsOf(actor),
    ...(target && { target: the(target), ...pronounsOf(target, "target_") }),
  };
  const onlookers = filterAlike(actor.parent?.children ?? [], (thing) => thing.has(Player)).filter(
    (viewer) => viewer !== target && canSee(viewer, actor),
  );
  echo(actor, own(cast), CHANNEL);
  // Whoever is hugged knows of it, even in the dark.
  if (target && toTarget) relay(actor, [target], toTarget(cast), CHANNEL);
  relay(actor, onlookers, toOthers(cast), CHANNEL);
  const aimed = target && toTarget && { thing: target, message: toTarget(cast) };
  const narration = { subject: actor, message: toOthers(cast), target: aimed };
  if (actor.parent) actor.world.events.publish(Narrated, { ...narration, place: actor.parent }, []);
  (target ?? actor.parent)?.publish(Gestured, { actor, social: name, target });
}

function findTarget(actor: Thing, args: string): Thing {
  const joints = smallWords(languageOf(actor.world), "at", "to", "with", "for", "on");
  const prefer = [isCharacter];
  return findOne(withoutLeading(args, joints), { ...withinReach(actor), prefer });
}

function wayFor(actor: Thing, target: Thing | undefined): "alone" | "at" | "self" {
  if (!target) return "alone";
  return target === actor ? "self" : "at";
}

function refuseWay(verb: string, way: "alone" | "at" | "self"): never {
  if (way === "alone") askForMore(performSays.whom({ verb: capitalized(verb) }));
  refuse(way === "at" ? performSays.takesNoTarget({ verb }) : performSays.notAtYourself());
}
