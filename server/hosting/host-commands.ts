import { defineCommand } from "../engine/commands/command.ts";
import { refuse } from "../engine/core/refusal.ts";
import type { Module } from "../engine/module.ts";
import { foldName } from "../engine/players/names.ts";
import { Player } from "../engine/players/player.ts";
import { claim } from "./claim.ts";
import { Server } from "./facilities.ts";
import { resetPassword } from "./reset-password.ts";
import { askNewPassword } from "./sessions/passwords.ts";
import { issueToken } from "./sessions/tokens.ts";

const MAX_LINES_SHOWN = 50;

const password = defineCommand({
  name: "password",
  topic: "you",
  help: "Changes your password, and ends your logins on other devices.",
  run({ world, actor, args, converse }) {
    if (args !== "")
      refuse('Type just "password". You will then be asked, and your typing will be hidden.');
    const { passwords, limits } = world.use(Server);
    const { passwordHash: current } = actor.require(Player).state;
    const attempt = { name: foldName(actor.name), address: actor.session?.address ?? "" };
    converse(async (dialog) => {
      if (current !== undefined) {
        const typed = await dialog.ask({
          field: "current",
          label: "Your current password:",
          secret: true,
        });
        if (!(await passwords.verify(current, typed, attempt)))
          refuse("Wrong password. Nothing was changed.");
      }
      const passwordHash = await passwords.hash(await askNewPassword(dialog));
      await dialog.turn(() => {
        actor.require(Player).update({ passwordHash, passwordIsOneTime: false, resumeTokens: [] });
        actor.send({
          type: "ready",
          name: actor.name,
          token: issueToken(actor, limits.resumeTokenDays),
        });
        actor.tell("Your password has been changed.");
      });
    });
  },
});

const reload = defineCommand({
  name: "@reload",
  topic: "building",
  role: "admin",
  help: "Applies what has changed in the world files. If they have any error, nothing changes.",
  run({ world, converse }) {
    converse(async (dialog) => {
      const { applied, lines } = await world.use(Server).reload();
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
