import { findRoom } from "../authoring/find-room.ts";
import { type Command, defineCommand } from "../commands/command.ts";
import { needsArgs } from "../commands/guards.ts";
import { refuse } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";
import { move } from "../space/move.ts";
import { cutShort, joined } from "../text/english.ts";
import { styled, type TextPiece, text } from "../text/text.ts";
import { findPlayer, playersInWorld } from "./find-player.ts";
import { foldName } from "./names.ts";
import { Player, usernameOf } from "./player.ts";
import { dismiss, leaveWorld } from "./presence.ts";
import { roleOf } from "./roles.ts";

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

const goto = defineCommand({
  name: "@goto",
  usage: ["@goto ROOM", "@goto X,Y"],
  topic: "building",
  role: "builder",
  help: "Takes you to a room, given by its key (area/key, or just the key), its name, or the name of a player in it. Coordinates take you onto the frontier, to the nearest ground that can be walked.",
  guards: [needsArgs("Go to which room?")],
  run({ world, actor, args }) {
    const room =
      findRoom(actor, args) ?? findPlayer(world, args)?.parent ?? refuse("There is no such room.");
    const refusal = move(actor, room);
    if (refusal !== undefined) refuse(refusal);
  },
});

export const playerCommands: readonly Command[] = [who, quit, goto];

function entryFor(player: Thing): TextPiece {
  const notes = [roleOf(player), player.session ? "player" : "away"].filter(
    (note) => note !== "player",
  );
  return [
    styled("player", usernameOf(player)),
    notes.length > 0 ? styled("muted", ` (${notes.join(", ")})`) : "",
  ];
}
