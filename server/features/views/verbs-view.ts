import equal from "fast-deep-equal";
import { type ExitView, isDirection } from "hearthwild/protocol";
import type { Command } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { commandsOpenTo } from "../characters/roles.ts";
import { commandsAtHand } from "../matching/find-offer.ts";
import { namesSeenBy } from "../space/exit-names.ts";
import { lastSent } from "./last-sent.ts";

const changingNames = lastSent<readonly string[]>();
const exitNames = lastSent<readonly string[]>();

export function sendVerbs(player: Thing): void {
  const registry = commandsOf(player.world);
  const atHand = commandsAtHand(player);
  const verbs = [...commandsOpenTo(player), ...atHand].flatMap((command) => [
    ...registry.moreVerbsOf(command).slice(0, 1),
    command.name,
  ]);
  changingNames.note(player, namesOf(player, atHand));
  const exits = namesSeenBy(player);
  exitNames.note(player, exits);
  player.send({ type: "verbs", verbs: [...new Set([...verbs, ...exits])] });
}

/** For a player who is being sent their room's exits. The names among those are verbs. */
export function followExits(player: Thing, exits: readonly ExitView[]): void {
  if (exitNames.to(player)?.length || exits.some(({ direction }) => !isDirection(direction)))
    player.world.beforeTurnEnds(player, reviewExitNames);
}

function reviewExitNames(player: Thing): void {
  if (player.session && !equal(exitNames.to(player), namesSeenBy(player))) sendVerbs(player);
}

/** Sends the verbs again to those in a place for whom Things, or the world's definitions, now offer others. */
export function reviewVerbs(place: Thing): void {
  for (const player of place.world.things.playedIn(place))
    if (!equal(changingNames.to(player), namesOf(player, commandsAtHand(player))))
      sendVerbs(player);
}

function namesOf({ world }: Thing, atHand: readonly Command[]): string[] {
  return [...commandsOf(world).authored, ...atHand.map(({ name }) => name)];
}
