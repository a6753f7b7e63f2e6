import { randomBytes } from "node:crypto";
import ms from "ms";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled } from "../../engine/words/spans.ts";
import { accountOf, updateAccount } from "../../features/characters/account.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { audit } from "../../staff/moderation/audit.ts";
import { demandChargeOf, readTarget } from "../../staff/moderation/authority.ts";
import { expel } from "../../staff/moderation/expel.ts";
import { lengthOfTime } from "../../staff/moderation/lengths-of-time.ts";
import { moderatorCommand } from "../../staff/moderation/moderator-command.ts";
import { passwordSays as says } from "../sentences/login-sentences.ts";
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
      const hash = await passwords.hash(password);
      const time = lengthOfTime(limits.oneTimePasswordDays * ms("1d"));
      const shown = { ...styled("strong", password), secret: true };
      const account = await dialog.turn(() => {
        // Either role may have changed during the hashing.
        const target = chooseTarget(actor, args);
        updateAccount(target, { password: { hash, isOneTime: true, givenAt: world.clock.now() } });
        audit(actor, { action: "resetpassword", target });
        expel(target, "kicked", says.wasReset({ moderator: usernameOf(actor) }));
        actor.tell(says.oneTime({ name, time, password: shown }), "system");
        return accountOf(target);
      });
      await passwords.forgive(account);
    });
  },
});

function chooseTarget(actor: Thing, args: string): Thing {
  if (!hasRole(actor, "moderator")) refuse(says.noLongerModerator());
  const [target, rest] = readTarget(actor, args);
  if (rest !== "") refuse(says.nameOnly());
  demandChargeOf(actor, target);
  return target;
}
