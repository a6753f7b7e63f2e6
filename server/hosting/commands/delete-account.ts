import type { CommandContext } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { rehearse } from "../../engine/core/rehearse.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { accountOf, updateAccount } from "../../features/characters/account.ts";
import { foldName } from "../../features/characters/names.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { loseConnection } from "../../features/players/connecting.ts";
import { quitToSwitch } from "../../features/players/quitting.ts";
import { audit } from "../../staff/moderation/audit.ts";
import { timestamp } from "../../staff/moderation/terms.ts";
import { endOfGrace, noticeOfDeletion, scheduleDeletion } from "../../staff/personal/deletions.ts";
import { accountSays as says } from "../sentences/account-sentences.ts";
import { demandPassword } from "./password.ts";

export function deleteOwnAccount({ world, actor, converse }: CommandContext): void {
  const at = endOfGrace(world);
  // Whatever would refuse it afterwards does so before the password is asked for.
  rehearse(world, () => orderDeletion(actor, at));
  const { characters, password } = accountOf(actor);
  const names = series(characters.map(({ name }) => name));
  actor.tell(says.warning({ names, date: timestamp(at) }), "system");
  actor.tell(says.wayBack(), "system");
  converse(async (dialog) => {
    await (password ? demandPassword(dialog, actor, says.notDeleted()) : demandName(dialog, actor));
    await dialog.turn(() => orderDeletion(actor, at));
  });
}

/** For an account that is only played at the console. */
async function demandName(dialog: Dialog, actor: Thing): Promise<void> {
  const answer = await dialog.ask({ field: "erase", label: says.confirm() });
  if (foldName(answer.trim()) !== foldName(usernameOf(actor))) refuse(says.notDeleted());
}

function orderDeletion(actor: Thing, at: number): void {
  const { deletion } = accountOf(actor);
  if (deletion) refuse(noticeOfDeletion(deletion));
  scheduleDeletion(actor, at, false);
  // Not for players, but for the audit log.
  audit(actor, { action: "deleteaccount", detail: `On ${timestamp(at)}.` });
  logOut(actor, says.farewell({ date: timestamp(at) }));
}

/**
 * By the game's own `quit`, which may refuse. If that leaves the body in the world, it stays as
 * after a lost connection, and so does any other of the account. So this is no way out of a fight.
 */
function logOut(actor: Thing, farewell: Message): void {
  const { world, session } = actor;
  if (commandsOf(world).has("quit")) quitToSwitch(actor);
  updateAccount(actor, { tokens: [] });
  actor.change({ session });
  actor.tell(farewell, "system");
  actor.send({ type: "bye", reason: "quit", notice: plainWords(actor, farewell) });
  loseConnection(actor);
}
