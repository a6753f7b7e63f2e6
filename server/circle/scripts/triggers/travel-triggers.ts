import {
  Arrived,
  canSee,
  Entering,
  type Journey,
  Leaving,
  type Listen,
  showRoom,
  type Thing,
} from "hearthwild";
import { BEARINGS, isDirection } from "hearthwild/protocol";
import { isFighting } from "hearthwild/rpg";
import { hasBit, setBit } from "../../facts/facts.ts";
import { isAwake } from "../../facts/postures.ts";
import { isImported } from "../../numbers/zones.ts";
import { runCommand } from "../commands/commands.ts";
import { forget, memoriesOf, runOfMemory } from "../commands/memory.ts";
import { GONE_TO, TELEPORTED } from "../commands/moving-commands.ts";
import { NEWCOMER } from "../core/first-login.ts";
import { Scripted } from "../core/scripted.ts";
import { charactersIn, objectsIn } from "../core/targets.ts";
import { showToScripts } from "./act-triggers.ts";
import {
  type Armed,
  armed,
  first,
  firstAmong,
  firstEvenIfBusy,
  forbids,
  IN_SILENCE,
  run,
  type Variables,
  withScripts,
} from "./fire.ts";

export function listenForTravel(on: Listen): void {
  on(Leaving, (journey) => {
    if (isImported(journey.to.world) && isHeldBack(journey)) journey.cancel(IN_SILENCE);
  });
  on(Entering, (journey) => {
    if (isImported(journey.to.world)) enter(journey);
  });
  on(Arrived, (journey) => {
    if (!isImported(journey.to.world) || journey.mover.parent !== journey.to) return;
    if (journey.manner === "login") logIn(journey);
    else if (![TELEPORTED, GONE_TO].includes(journey.manner)) arrive(journey);
  });
}

/** The mobiles with scripts that are free to notice what someone does. */
export function onlookersOf(actor: Thing, room: Thing): Thing[] {
  return withScripts(charactersIn(room)).filter(
    (mobile) => mobile !== actor && isAwake(mobile) && !isFighting(mobile),
  );
}

function isHeldBack({ mover: actor, from, direction }: Journey): boolean {
  if (!from || direction === undefined) return false;
  const mobiles = onlookersOf(actor, from).filter((mobile) => canSee(mobile, actor));
  const stops = (chosen: Armed | undefined): boolean =>
    forbids(chosen, { actor, direction }, () => actor.parent === from);
  return (
    stops(firstAmong(mobiles, "leave")) ||
    stops(first(from, "leave")) ||
    withScripts(objectsIn(from)).some((item) => [...armed(item, "leave")].some(stops))
  );
}

/** A script that returns 0 turns back whoever has walked in, before they see the room. */
function enter(journey: Journey): void {
  const { mover, to, exit } = journey;
  const isTurnedBack =
    (exit && run(first(mover, "entry")) === 0) || run(first(to, "enter"), comingIn(journey)) === 0;
  if (isTurnedBack) turnBack(journey);
}

function arrive(journey: Journey): void {
  const { mover: actor, to, exit } = journey;
  // Not for players, but for scripts.
  if (exit) showToScripts(to, `${actor.name} has arrived.`, { actor });
  for (const other of actor.has(Scripted) ? charactersIn(to) : []) recognise(actor, other);
  if (!greet(journey, comingIn(journey)) && turnBack(journey)) showRoom(actor);
}

function logIn(journey: Journey): void {
  const { mover: actor, to } = journey;
  const isNew = !hasBit(actor, "entered");
  setBit(actor, "entered", true);
  const variables = { actor, [NEWCOMER]: isNew ? actor : undefined };
  run((isNew ? firstEvenIfBusy : first)(to, "login"), variables);
  greet(journey, { ...variables, direction: "none" });
  // Not for players, but for scripts.
  showToScripts(to, `${actor.name} has entered the game.`, variables);
}

/** @returns whether they all let the mover stay. */
function greet({ mover, to }: Journey, variables: Variables): boolean {
  let mayStay = true;
  for (const mobile of onlookersOf(mover, to)) {
    const types = canSee(mobile, mover)
      ? (["greet", "greet-all"] as const)
      : (["greet-all"] as const);
    for (const chosen of armed(mobile, types)) if (run(chosen, variables) === 0) mayStay = false;
    if (mayStay) recognise(mobile, mover);
  }
  return mayStay;
}

/** A mobile that meets someone whom it was told to remember acts once, and forgets them. */
function recognise(mobile: Thing, actor: Thing): void {
  const memory = mobile.exists ? memoriesOf(mobile).find(({ id }) => id === actor.id) : undefined;
  if (!memory) return;
  forget(mobile, actor);
  if (memory.command !== "") runCommand(runOfMemory(mobile, memory), memory.command);
  else run(first(mobile, "memory"), { actor });
}

function comingIn({ mover: actor, direction }: Journey): Variables {
  return { actor, direction: isDirection(direction) ? BEARINGS[direction].opposite : "none" };
}

function turnBack({ mover, from, to, exit }: Journey): boolean {
  const canBe = exit !== undefined && from?.exists === true && mover.exists && mover.parent === to;
  if (canBe) mover.placeIn(from);
  return canBe;
}
