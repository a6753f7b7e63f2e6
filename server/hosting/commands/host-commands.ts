import { defineCommand } from "../../engine/commands/command.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Module } from "../../engine/modules/module.ts";
import { Player, usernameOf } from "../../features/characters/player.ts";
import { askNewPassword, askSecret } from "../accounts/secret-questions.ts";
import { issueToken } from "../accounts/tokens.ts";
import { claim } from "./claim.ts";
import { HostServices } from "./host-services.ts";
import { resetPassword } from "./reset-password.ts";

const MAX_LINES_SHOWN = 50;
const CANCELLED = "Nothing was changed.";

const password = defineCommand({
  name: "password",
  topic: "you",
  help: "Changes your password, and ends your logins on other devices.",
  run({ world, actor, args, converse }) {
    if (args !== "")
      refuse('Type just "password". You will then be asked, and your typing will be hidden.');
    const { passwords, limits } = world.use(HostServices);
    const player = actor.require(Player);
    const name = usernameOf(actor);
    converse(async (dialog) => {
      if (player.state.passwordHash !== undefined) await demandPassword(dialog, actor);
      const passwordHash = await askNewPassword(
        dialog,
        (chosen) => passwords.hash(chosen),
        ({ message }) => dialog.say(message, "error"),
        CANCELLED,
      );
      await dialog.turn(() => {
        player.update({
          passwordHash,
          passwordIsOneTime: false,
          passwordGivenAt: undefined,
          resumeTokens: [],
        });
        actor.send({ type: "ready", name, token: issueToken(actor, limits.resumeTokenDays) });
        actor.tell("Your password has been changed.");
      });
      await passwords.forgive(name);
    });
  },
});

const reload = defineCommand({
  name: "@reload",
  usage: ["@reload plan", "@reload"],
  topic: "building",
  role: "admin",
  help: "Applies what has changed in the world files. If they have any error, nothing changes. With plan, it only says what it would add, change, rename and shelve.",
  run({ world, args, converse }) {
    if (!/^(plan)?$/i.test(args))
      refuse("Say @reload, or @reload plan to see first what that would do.");
    converse(async (dialog) => {
      const { applied, lines } = await world.use(HostServices).reload({ isPlan: args !== "" });
      const hidden = lines.length - MAX_LINES_SHOWN;
      const shown =
        hidden > 0
          ? [...lines.slice(0, MAX_LINES_SHOWN - 1), `… and ${hidden} more.`, ...lines.slice(-1)]
          : lines;
      for (const line of shown) dialog.say(line, applied ? "system" : "error");
    });
  },
});

export const hostCommands: Module = { commands: [password, resetPassword, claim, reload] };

/** Refuses unless the player gives their present password. */
async function demandPassword(dialog: Dialog, actor: Thing): Promise<void> {
  const { passwords } = actor.world.use(HostServices);
  const attempt = { name: usernameOf(actor), address: actor.session?.address ?? "" };
  const isOwner = await askSecret(
    dialog,
    { field: "current", label: "Your current password:" },
    async (typed) => {
      // Read only now, since it may have changed while the question was open.
      const hash = await dialog.turn(() => actor.require(Player).state.passwordHash ?? "");
      return (await passwords.verify(hash, typed, attempt)) || refuse("Wrong password.");
    },
    ({ message }) => dialog.say(`${message} To cancel, send an empty line.`, "error"),
  );
  if (!isOwner) refuse(CANCELLED);
}
