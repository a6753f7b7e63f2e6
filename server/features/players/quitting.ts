import type { Conversation } from "../../engine/commands/command.ts";
import { runCommand } from "../../engine/commands/run-command.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { updateAccount } from "../characters/account.ts";
import { roleOf } from "../characters/roles.ts";
import { dismiss, leaveWorld } from "./connecting.ts";

/** Those whose player is going on as another character. */
const switching = new WeakSet<Thing>();

/** What `quit` does: ends the account's logins, and takes the character out of the world. */
export function quitGame(player: Thing, farewell: Message): void {
  if (!switching.has(player)) {
    updateAccount(player, { tokens: [] });
    dismiss(player, "quit", farewell);
  }
  leaveWorld(player);
}

/**
 * Runs `quit` itself, but keeps the connection and its login. So whatever a game forbids or charges
 * for leaving holds for a switch too. The character may still be in the world afterwards.
 * @returns what the game's `quit` wants to do after the turn.
 */
export function quitToSwitch(player: Thing): Conversation | undefined {
  switching.add(player);
  try {
    return runCommand(player, roleOf(player), "quit");
  } finally {
    switching.delete(player);
  }
}
