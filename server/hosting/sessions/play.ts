import { harmlessLine } from "hearthwild/protocol";
import { runCommand } from "../../engine/commands/run-command.ts";
import { OverBudget } from "../../engine/core/meter.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { roleOf } from "../../features/characters/roles.ts";
import { expandAliases, hasAliases } from "../../features/players/aliases.ts";
import { type Connection, Hangup, Resuming } from "./hosted-session.ts";

export const APOLOGY =
  "Sorry, something went wrong, and that was undone. The fault has been logged.";

/** Runs a session's lines as its character, in order, until the connection ends. */
export async function play(
  connection: Connection,
  player: Thing,
  onCommand: () => void,
): Promise<void> {
  for (let input = await connection.next(); input; input = await connection.next()) {
    try {
      if (input.type === "resume") throw new Resuming(input.token);
      const line = harmlessLine(input.text);
      const commands = hasAliases(player)
        ? await connection.turn(() => expandAliases(player, line))
        : [line];
      for (const [index, command] of commands.entries()) {
        await connection.allowance?.takeCommand();
        if (index > 0) await connection.holdBack();
        onCommand();
        await perform(connection, player, command).catch((error: unknown) =>
          explain(connection, player, error),
        );
      }
    } catch (error) {
      explain(connection, player, error);
    }
  }
}

async function perform(connection: Connection, player: Thing, command: string): Promise<void> {
  // A session that has quit or been replaced can no longer act for the character, even in mid-conversation.
  const whilePlaying =
    <T>(work: () => T) =>
    (): T => {
      if (player.session !== connection.session) throw new Hangup();
      return work();
    };
  const conversation = await connection.turn(
    whilePlaying(() => runCommand(player, roleOf(player), command)),
  );
  if (!conversation) return;
  const { dialog } = connection;
  const turn: Dialog["turn"] = (work) => dialog.turn(whilePlaying(work));
  await connection.untilSaved();
  await conversation({ ...dialog, turn });
}

function explain(connection: Connection, player: Thing, error: unknown): void {
  const { log } = player.world;
  if (error instanceof Refusal) connection.say(error.message, "error");
  else if (error instanceof Resuming)
    connection.refuse("bad_frame", "This connection is already logged in.");
  else if (error instanceof OverBudget) {
    log.warn(
      { err: error, player: usernameOf(player) },
      "A command went past the budget of a turn",
    );
    connection.say(error.message, "error");
  } else if (!(error instanceof Hangup)) {
    // The line itself is left out, because it may hold a secret.
    log.error({ err: error, player: usernameOf(player) }, "A command threw, and was rolled back");
    connection.say(APOLOGY, "error");
  }
}
