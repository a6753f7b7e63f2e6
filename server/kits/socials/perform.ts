import {
  askForMore,
  canSee,
  capitalized,
  defineSentences,
  echo,
  filterAlike,
  maySpeak,
  Narrated,
  Player,
  refuse,
  relay,
  type Thing,
  the,
} from "hearthwild";
import { aimOf } from "./aim.ts";
import { Gestured } from "./gestured.ts";
import { pronounsOf } from "./pronouns.ts";
import type { Script } from "./script.ts";
import type { Usage } from "./social.ts";

export const performSays = defineSentences("socials", {
  whom: "{verb} whom?",
  takesNoTarget: "That needs nobody else. Just type {verb}.",
  notAtYourself: "You will need someone else for that.",
});

const CHANNEL = "emote";

/** Acts out a social, at whatever the player has named. */
export function perform(actor: Thing, name: string, script: Script, args: string): void {
  const { way, target, part = "" } = aimOf(actor, script, args);
  const [own, toTarget, toOthers] = [
    script[`${way}.you`],
    script[`${way}.target`],
    script[`${way}.others`],
  ];
  if (!own) refuseWay(name, way);
  if (!maySpeak(actor)) return;

  const cast = {
    actor,
    part,
    ...pronounsOf(actor),
    ...(target && { target: the(target), ...pronounsOf(target, "target_") }),
  };
  const onlookers = filterAlike(actor.parent?.children ?? [], (thing) => thing.has(Player)).filter(
    (viewer) => viewer !== target && canSee(viewer, actor),
  );
  echo(actor, own(cast), CHANNEL);
  // Whoever is hugged knows of it, even in the dark.
  if (target && toTarget) relay(actor, [target], toTarget(cast), CHANNEL);
  if (toOthers) relay(actor, onlookers, toOthers(cast), CHANNEL);
  const aimed = target && toTarget && { thing: target, message: toTarget(cast) };
  const narration = { subject: actor, message: toOthers?.(cast) ?? "", target: aimed };
  if (actor.parent) actor.world.events.publish(Narrated, { ...narration, place: actor.parent }, []);
  (target ?? actor.parent)?.publish(Gestured, { actor, social: name, target });
}

function refuseWay(verb: string, way: Usage): never {
  if (way === "alone") askForMore(performSays.whom({ verb: capitalized(verb) }));
  refuse(way === "self" ? performSays.notAtYourself() : performSays.takesNoTarget({ verb }));
}
