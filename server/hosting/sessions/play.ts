import { harmlessLine } from "hearthwild/protocol";
import { runCommand } from "../../engine/commands/run-command.ts";
import { Cancelled } from "../../engine/core/cancelled.ts";
import { coreSays } from "../../engine/core/core-sentences.ts";
import { OverBudget } from "../../engine/core/meter.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { settledFor } from "../../engine/core/readers.ts";
import { behindReason } from "../../engine/core/reasons.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { roleOf } from "../../features/characters/roles.ts";
import { expandAliases, hasAliases } from "../../features/players/aliases.ts";
import { sessionSays } from "../sentences/session-sentences.ts";
import type { HostedSession } from "./hosted-session.ts";
import { Hangup, Resuming } from "./interruptions.ts";

/** Runs a session's lines as its character, in order, until the connection ends. */
export async function play(
  hosted: HostedSession,
  player: Thing,
  onCommand: () => void,
): Promise<void> {
  hosted.viewer = player;
  for (let input = await hosted.next(); input; input = await hosted.next()) {
    try {
      if (input.type === "resume") throw new Resuming(input.token);
      const line = harmlessLine(input.text);
      const commands = hasAliases(player)
        ? await hosted.turn(() => expandAliases(player, line))
        : [line];
      for (const [index, command] of commands.entries()) {
        await hosted.allowance?.takeCommand();
        if (index > 0) await hosted.holdBack();
        onCommand();
        await perform(hosted, player, command).catch((error: unknown) =>
          explain(hosted, player, error),
        );
      }
    } catch (error) {
      explain(hosted, player, error);
    }
  }
}

async function perform(hosted: HostedSession, player: Thing, command: string): Promise<void> {
  // A session that has quit or been replaced can no longer act for the character, even in mid-conversation.
  const whilePlaying =
    <T>(work: () => T) =>
    (): T => {
      if (player.session !== hosted.session) throw new Hangup();
      return refusingInWordsOf(player, work);
    };
  const conversation = await hosted.turn(
    whilePlaying(() => runCommand(player, roleOf(player), command)),
  );
  if (!conversation) return;
  const { dialog } = hosted;
  const turn: Dialog["turn"] = (work) => dialog.turn(whilePlaying(work));
  await hosted.untilSaved();
  await conversation({ ...dialog, turn });
}

/** Once the turn is undone, its reasons are forgotten and its Things may be gone. */
function refusingInWordsOf<T>(player: Thing, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal)
      error.said = settledFor(player, behindReason(player.world, error.said));
    throw error;
  }
}

function explain(hosted: HostedSession, player: Thing, error: unknown): void {
  const { log } = player.world;
  if (error instanceof Refusal) {
    if (error.message !== "") hosted.say(error.said, "error");
  } else if (error instanceof Cancelled) hosted.say(sessionSays.cancelled(), "error");
  else if (error instanceof Resuming)
    // Not for players, but for a client's author.
    hosted.refuse("bad_frame", "This connection is already logged in.");
  else if (error instanceof OverBudget) {
    log.warn(
      { err: error, player: usernameOf(player) },
      "A command went past the budget of a turn",
    );
    hosted.say(error.said, "error");
  } else if (!(error instanceof Hangup)) {
    // The line itself is left out, because it may hold a secret.
    log.error({ err: error, player: usernameOf(player) }, "A command threw, and was rolled back");
    hosted.say(coreSays.fault(), "error");
  }
}
