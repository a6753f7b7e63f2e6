import { harmlessLine } from "hearthwild/protocol";
import { expandAliases } from "../../engine/commands/aliases.ts";
import { runCommand } from "../../engine/commands/run-command.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { type Connection, Hangup, Resuming } from "./connection.ts";

export const APOLOGY =
  "Sorry, something went wrong, and that was undone. The fault has been logged.";

/** Runs a session's lines as its character, in order, until the connection ends. */
export async function play(
  connection: Connection,
  player: Thing,
  onCommand: () => void,
): Promise<void> {
  const dialog = dialogAs(connection, player);
  for (let input = await connection.next(); input; input = await connection.next()) {
    try {
      if (input.type === "resume") throw new Resuming(input.token);
      for (const line of expandAliases(player, harmlessLine(input.text))) {
        onCommand();
        await runLine(dialog, player, line).catch((error: unknown) =>
          explain(connection, player, error),
        );
      }
    } catch (error) {
      explain(connection, player, error);
    }
  }
}

async function runLine(dialog: Dialog, player: Thing, line: string): Promise<void> {
  const conversation = await dialog.turn(() => runCommand(player, line));
  if (conversation) await conversation(dialog);
}

/** A session that has quit or been replaced can no longer act for the character, even in mid-conversation. */
function dialogAs(connection: Connection, player: Thing): Dialog {
  return {
    ask: (question) => connection.ask(question),
    say: (message, channel) => connection.say(message, channel),
    listRecords: (collection, query) => connection.listRecords(collection, query),
    turn: (work) =>
      connection.turn(() => {
        if (player.session !== connection.session) throw new Hangup();
        return work();
      }),
  };
}

function explain(connection: Connection, player: Thing, error: unknown): void {
  if (error instanceof Refusal) connection.say(error.message, "error");
  else if (error instanceof Resuming)
    connection.refuse("bad_frame", "This connection is already logged in.");
  else if (!(error instanceof Hangup)) {
    // The line itself is left out, because it may hold a secret.
    player.world.log.error(
      { err: error, player: player.name },
      "A command threw, and was rolled back",
    );
    connection.say(APOLOGY, "error");
  }
}
