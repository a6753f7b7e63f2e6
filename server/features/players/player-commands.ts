import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { cutShort, joined } from "../../engine/text/english.ts";
import { styled, type TextPiece, text } from "../../engine/text/text.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { foldName } from "../characters/names.ts";
import { Player, usernameOf } from "../characters/player.ts";
import { hasRole, roleOf } from "../characters/roles.ts";
import { dismiss, leaveWorld } from "./connecting.ts";

const who = defineCommand({
  name: "who",
  usage: ["who", "who NAME"],
  topic: "talking",
  help: "Lists who is playing. With the start of a name, it lists only those whom that fits.",
  run({ world, actor, args }) {
    const start = foldName(args);
    const players = playersInWorld(world)
      .filter((player) => start === "" || foldName(usernameOf(player)).startsWith(start))
      .sort((a, b) => usernameOf(a).localeCompare(usernameOf(b)));
    if (players.length === 0) refuse("Nobody by that name is playing.");
    actor.tell(
      text`${players.length === 1 ? "1 player is" : `${players.length} players are`} here: ${joined(cutShort(players, entryFor))}.`,
    );
  },
});

const quit = defineCommand({
  name: "quit",
  aliases: ["logout"],
  exact: true,
  topic: "you",
  help: "Leaves the game. There is no need to save: whatever you have been told is already saved.",
  run({ actor }) {
    actor.require(Player).update({ resumeTokens: [] });
    dismiss(actor, "quit", "Farewell. You will find everything as you left it.");
    leaveWorld(actor);
  },
});

export const playerCommands: readonly Command[] = [who, quit];

function entryFor(player: Thing): TextPiece {
  const notes: string[] = hasRole(player, "builder") ? [roleOf(player)] : [];
  if (!player.session) notes.push("away");
  const aside = notes.length > 0 ? styled("muted", ` (${notes.join(", ")})`) : "";
  return [styled("player", usernameOf(player)), aside];
}
