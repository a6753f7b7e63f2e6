import { Commanding, defineService, type Listen, Moved, type Thing } from "hearthwild";
import { awaitsLogin } from "../body/awaiting-login.ts";
import { Combatant } from "../body/combatant.ts";
import {
  disengage,
  Fighting,
  fightingSays,
  foesOf,
  isFighting,
  Round,
  setTarget,
  targetOf,
} from "../body/fighting.ts";
import { healthPercent } from "../body/vitals.ts";
import { flee } from "./flee.ts";
import { strikeIfReady } from "./strike.ts";

/** The tick of each fighter's latest part in a round. */
const LastPlayed = defineService(() => new WeakMap<Thing, number>());

/** Plays the rounds, and ends a fight when either side leaves the room, however it goes. */
export function manageCombat(on: Listen): void {
  on(Round, ({ fighter }) => {
    // A tick's turns go by id, which must not decide who strikes first.
    const starter = fighter.find(Fighting)?.state.wasAttacked ? targetOf(fighter) : undefined;
    if (starter && targetOf(starter) === fighter) playOnce(starter);
    if (fighter.exists && isFighting(fighter)) playOnce(fighter);
  });
  on(Moved, ({ thing, from, to }) => {
    if (from && from !== to && isFighting(thing)) disengage(thing, from);
  });
  on(Commanding, ({ actor, command, cancel }) => {
    if (command.name === "quit" && isFighting(actor)) cancel(fightingSays.cannotQuit());
  });
}

function playOnce(fighter: Thing): void {
  const { world } = fighter;
  const lastPlayed = world.use(LastPlayed);
  if (lastPlayed.get(fighter) === world.tick) return;
  world.journal.onRollback(() => lastPlayed.delete(fighter));
  lastPlayed.set(fighter, world.tick);
  playRound(fighter);
}

function playRound(fighter: Thing): void {
  const combatant = fighter.find(Combatant);
  const foes = foesOf(fighter).filter((foe) => foe.has(Combatant));
  if (!combatant || foes.length === 0) {
    setTarget(fighter, undefined);
    return;
  }
  const target = foes.find((foe) => !awaitsLogin(foe));
  if (!target || awaitsLogin(fighter)) return;
  setTarget(fighter, target);
  if (healthPercent(fighter) <= combatant.state.fleesAt && flee(fighter) === undefined) return;
  if (targetOf(fighter) === target) strikeIfReady(fighter, target);
}
