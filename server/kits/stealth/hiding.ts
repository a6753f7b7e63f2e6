import {
  Altered,
  Arrived,
  act,
  type Command,
  Commanding,
  defineBehavior,
  defineService,
  hasRole,
  keptStatOf,
  type Listen,
  Moved,
  Speaking,
  Spoke,
  type Thing,
  Viewing,
  z,
} from "hearthwild";
import { Attacking, Damaged } from "hearthwild/rpg";
import { alertness } from "./attempts.ts";
import { unhide } from "./hidden.ts";
import { hideSays } from "./stealth-sentences.ts";

/** The roll that it takes to hide from someone with no alertness. */
export const PLAIN_SIGHT = 10;

/** Its character has hidden, with a roll of `score`. */
export const Hiding = defineBehavior({
  name: "hearthwild.hiding",
  internal: true,
  state: { score: z.number() },
});

/** Those who are in the middle of a `sneak`. */
export const Sneakers = defineService(() => new Set<Thing>());

/** Would a viewer notice a character, hidden or not, if they looked that way? */
export function notices(viewer: Thing, character: Thing): boolean {
  const score = character.find(Hiding)?.state.score;
  if (score === undefined || hasRole(viewer, "builder")) return true;
  return PLAIN_SIGHT + keptStatOf(viewer, alertness) > score;
}

export function conceal(character: Thing, score: number): void {
  const hiding = character.find(Hiding);
  if (hiding) hiding.update({ score });
  else character.attach(Hiding, { score });
}

/** @returns whether they were hiding. */
export function expose(character: Thing): boolean {
  const hiding = character.find(Hiding);
  if (!hiding) return false;
  character.detach(hiding);
  character.publish(Altered, { thing: character });
  return true;
}

export function emerge(actor: Thing): void {
  if (expose(actor)) act(actor, hideSays.youEmerge(), hideSays.emerges({ actor }));
}

/** What can be done unseen. The staff's commands are no deeds in the world. */
function isQuiet({ quiet = false, role = "player" }: Command): boolean {
  return quiet || role !== "player";
}

/** Acting, speaking and fighting show a hider first, so that all read who it is. */
export function revealHiders(on: Listen): void {
  on(Commanding, ({ actor, command }) => {
    if (!isQuiet(command) && !actor.world.use(Sneakers).has(actor)) emerge(actor);
  });
  on(Speaking, ({ speaker, to, channel, isSilent }) => {
    if (!to && channel === undefined && !isSilent) emerge(speaker);
  });
  on(Spoke, ({ speaker }) => emerge(speaker));
  on(Attacking, ({ attacker, target }) => {
    for (const fighter of [attacker, target]) {
      emerge(fighter);
      unhide(fighter);
    }
  });
  on(Damaged, ({ victim }) => emerge(victim));
  on(Arrived, ({ mover }) => {
    if (!mover.world.use(Sneakers).has(mover)) emerge(mover);
  });
  on(Moved, ({ thing, to }) => {
    if (!to && thing.exists) expose(thing);
    // Not before, since the way may be barred.
    else if (thing.has(Hiding) && thing.world.use(Sneakers).has(thing))
      thing.tell(hideSays.sneak());
  });
  on(Viewing, ({ viewer, room, add }) => {
    if (room === viewer.parent && viewer.has(Hiding)) add(hideSays.reminder());
  });
}
