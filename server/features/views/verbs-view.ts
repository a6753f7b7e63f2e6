import equal from "fast-deep-equal";
import type { Command } from "../../engine/commands/command.ts";
import { Commands } from "../../engine/commands/registry.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { commandsOpenTo } from "../characters/roles.ts";
import { commandsAtHand } from "../matching/find-offer.ts";
import { lastSent } from "./last-sent.ts";

const offeredNames = lastSent<readonly string[]>();

export function sendVerbs(player: Thing): void {
  const registry = player.world.use(Commands);
  const atHand = commandsAtHand(player);
  const verbs = [...commandsOpenTo(player), ...atHand].flatMap((command) => [
    ...registry.moreVerbsOf(command).slice(0, 1),
    command.name,
  ]);
  offeredNames.note(player, namesOf(atHand));
  player.send({ type: "verbs", verbs: [...new Set(verbs)] });
}

/** Sends the verbs again to those in a place for whom Things now offer others. */
export function reviewVerbs(place: Thing): void {
  for (const player of place.world.things.playedIn(place))
    if (!equal(offeredNames.to(player), namesOf(commandsAtHand(player)))) sendVerbs(player);
}

function namesOf(commands: readonly Command[]): string[] {
  return commands.map(({ name }) => name);
}
