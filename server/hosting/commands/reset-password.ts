import { randomBytes } from "node:crypto";
import ms from "ms";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled, text } from "../../engine/text/text.ts";
import { Player, usernameOf } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { dismiss, leaveWorld } from "../../features/players/connecting.ts";
import { audit } from "../../staff/moderation/audit.ts";
import { demandChargeOf, readTarget } from "../../staff/moderation/authority.ts";
import { moderatorCommand } from "../../staff/moderation/moderator-command.ts";
import { HostServices } from "./host-services.ts";

export const resetPassword = moderatorCommand({
  name: "@resetpassword",
  usage: "@resetpassword NAME",
  help: "Ends someone's logins, and shows you a password that works once. Pass it on: they then choose their own.",
  run({ world, actor, args, converse }) {
    const name = usernameOf(chooseTarget(actor, args));
    const { passwords, limits } = world.use(HostServices);
    converse(async (dialog) => {
      const password = randomBytes(10).toString("hex");
      const passwordHash = await passwords.hash(password);
      const life = ms(limits.oneTimePasswordDays * ms("1d"), { long: true });
      const shown = { ...styled("strong", password), secret: true };
      await dialog.turn(() => {
        // Either role may have changed during the hashing.
        const target = chooseTarget(actor, args);
        target.require(Player).update({
          passwordHash,
          passwordIsOneTime: true,
          passwordGivenAt: world.clock.now(),
          resumeTokens: [],
        });
        audit(actor, { action: "resetpassword", target });
        dismiss(
          target,
          "kicked",
          `Your password has been reset by ${usernameOf(actor)}, who has the new one.`,
        );
        leaveWorld(target);
        actor.tell(
          text`The one-time password for ${name} lasts ${life}, and will not be shown again: ${shown}`,
          "system",
        );
      });
      await passwords.forgive(name);
    });
  },
});

function chooseTarget(actor: Thing, args: string): Thing {
  if (!hasRole(actor, "moderator")) refuse("You are no longer a moderator.");
  const [target, rest] = readTarget(actor, args);
  if (rest !== "") refuse("Give only the name. The server makes up the password.");
  demandChargeOf(actor, target);
  return target;
}
