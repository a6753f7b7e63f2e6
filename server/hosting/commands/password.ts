import { defineCommand } from "../../engine/commands/command.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { accountOf, updateAccount } from "../../features/characters/account.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { askNewPassword, askSecret } from "../accounts/secret-questions.ts";
import { issueToken, sendReady } from "../accounts/tokens.ts";
import { passwordSays as says } from "../sentences/login-sentences.ts";
import { HostServices } from "./host-services.ts";

export const password = defineCommand({
  name: "password",
  topic: "you",
  quiet: true,
  help: "Changes your password, and ends your logins on other devices. To think again, answer any of its questions with the word cancel.",
  run({ world, actor, args, converse }) {
    if (args !== "") refuse(says.typeItAlone());
    const { passwords, limits } = world.use(HostServices);
    const account = accountOf(actor);
    converse(async (dialog) => {
      if (account.password) await demandPassword(dialog, actor, says.unchanged());
      const hash = await askNewPassword(
        dialog,
        (chosen) => passwords.hash(chosen),
        ({ said }) => dialog.say(said, "error"),
        says.unchanged(),
      );
      await dialog.turn(() => {
        updateAccount(actor, { password: { hash }, tokens: [] });
        if (actor.session)
          sendReady(actor.session, actor, issueToken(actor, limits.resumeTokenDays));
        actor.tell(says.changed());
      });
      await passwords.forgive(account);
    });
  },
});

/** Refuses unless the player gives their present password. */
export async function demandPassword(
  dialog: Dialog,
  actor: Thing,
  refusal: Message,
): Promise<void> {
  const { passwords } = actor.world.use(HostServices);
  const attempt = { name: usernameOf(actor), address: actor.session?.address ?? "" };
  const isOwner = await askSecret(
    dialog,
    { field: "current", label: says.askCurrent() },
    async (typed) => {
      // Read only now, since it may have changed while the question was open.
      const hash = await dialog.turn(() => accountOf(actor).password?.hash ?? "");
      return (await passwords.verify(hash, typed, attempt)) || refuse(says.wrong());
    },
    ({ said }) => dialog.say(says.orCancel({ reason: said }), "error"),
  );
  if (!isOwner) refuse(refusal);
}
