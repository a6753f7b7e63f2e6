import {
  Annotating,
  act,
  type Command,
  Commanding,
  Introducing,
  type Listen,
  Modifying,
  Moved,
  Passing,
  Player,
  plainWords,
  type Thing,
  Triggered,
  the,
  times,
} from "hearthwild";
import { Attacked, Damaged, Died, recovery } from "hearthwild/rpg";
import { isAwake, postureOf, setPosture, usualPostureOf } from "../facts/postures.ts";
import { postureSays } from "./sentences.ts";

/** Rest is worth what it is in rpg. */
const RECOVERY = { sleeping: 6, resting: 5, sitting: 2 } as const;

/** The commands that are quiet, but take eyes or a voice. */
// Not for players: names of commands.
const WAKEFUL = new Set(
  "look exits map scan search consider weather hide sneak say hello emote respond".split(" "),
);
const TRIGGERS_OF_HEARING = ["heard", "asked"];

/** A sleeper neither acts, walks nor answers. */
export function holdBackSleepers(on: Listen): void {
  on(Commanding, ({ actor, command, cancel }) => {
    if (!isAwake(actor) && !worksInSleep(command)) cancel(postureSays.asleep());
  });
  on(Passing, ({ mover, exit, cancel }) => {
    if (exit && !isAwake(mover)) cancel(postureSays.asleep());
  });
  on(Triggered, ({ trigger, self, occasion, handled }) => {
    if (!TRIGGERS_OF_HEARING.includes(trigger) || isAwake(self)) return;
    handled();
    if (trigger === "asked")
      occasion.actor?.tell(postureSays.is({ thing: the(self), posture: "sleeping" }));
  });
}

/** A fight gets anyone up, and so does going elsewhere anyone who is awake. A player comes back into the world standing. */
export function getUpWhenNeeded(on: Listen): void {
  on(Attacked, ({ attacker, target }) => [attacker, target].forEach(startle));
  on(Damaged, ({ victim, by }) => by && startle(victim));
  on(Died, ({ victim }) => victim.has(Player) && setPosture(victim, "standing"));
  on(Moved, ({ thing, from, to }) => {
    if (!from || from === to || postureOf(thing) === "standing") return;
    if (to ? !isAwake(thing) : !thing.has(Player) || !thing.exists) return;
    setPosture(thing, "standing");
    if (to) thing.tell(postureSays.you({ posture: "standing" }));
  });
}

export function showPostures(on: Listen): void {
  // A mobile's `presence` was written for its usual posture, and a note takes its place.
  on(Annotating, ({ thing, add }) => {
    const posture = postureOf(thing);
    if (posture !== usualPostureOf(thing)) add(postureSays.note({ posture }));
  });
  on(Introducing, ({ thing, view, sentences }) => {
    const posture = postureOf(thing);
    if (view === "look" && posture !== "standing")
      sentences.push(postureSays.is({ thing: the(thing), posture }));
  });
}

export function speedRecovery(on: Listen): void {
  on(Modifying, ({ subject, add }) => {
    const posture = postureOf(subject);
    if (posture === "standing") return;
    const source = plainWords(subject.world, postureSays.source({ posture }));
    add(source, times(recovery, RECOVERY[posture]));
  });
}

function worksInSleep({ name, role = "player", quiet = false }: Command): boolean {
  return role !== "player" || name === "stand" || (quiet && !WAKEFUL.has(name));
}

function startle(actor: Thing): void {
  if (!actor.exists || postureOf(actor) === "standing") return;
  setPosture(actor, "standing");
  act(actor, postureSays.startled(), postureSays.scrambles({ actor: the(actor) }));
}
