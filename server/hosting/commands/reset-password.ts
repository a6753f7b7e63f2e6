import { randomBytes } from "node:crypto";
import ms from "ms";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { lengthOfTime } from "../../engine/schema/lengths-of-time.ts";
import { styled } from "../../engine/words/spans.ts";
import { changeAccount, type Identity } from "../../features/characters/identity.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { auditParty, partyOf } from "../../staff/moderation/audit.ts";
import { demandChargeOf, readTargetIdentity } from "../../staff/moderation/authority.ts";
import { expelAccount } from "../../staff/moderation/expel.ts";
import { moderatorCommand } from "../../staff/moderation/moderator-command.ts";
import { passwordSays as says } from "../sentences/login-sentences.ts";
import { HostServices } from "./host-services.ts";

export const resetPassword = moderatorCommand({
  name: "@resetpassword",
  usage: "@resetpassword NAME",
  help: "Ends someone's logins, and shows you a password that works once. Pass it on: they then choose their own.",
  run({ world, actor, args, converse }) {
    const { name } = chooseTarget(actor, args);
    const { passwords, limits } = world.use(HostServices);
    converse(async (dialog) => {
      const password = randomBytes(10).toString("hex");
      const hash = await passwords.hash(password);
      const time = lengthOfTime(limits.oneTimePasswordDays * ms("1d"));
      const shown = { ...styled("strong", password), secret: true };
      const account = await dialog.turn(() => {
        // Either role may have changed during the hashing.
        const target = chooseTarget(actor, args);
        changeAccount(world, target, {
          password: { hash, isOneTime: true, givenAt: world.clock.now() },
        });
        auditParty(world, partyOf(actor), { action: "resetpassword", target });
        expelAccount(world, target, "kicked", says.wasReset({ moderator: usernameOf(actor) }));
        actor.tell(says.oneTime({ name, time, password: shown }), "system");
        return target.account;
      });
      await passwords.forgive(account);
    });
  },
});

function chooseTarget(actor: Thing, args: string): Identity {
  if (!hasRole(actor, "moderator")) refuse(says.noLongerModerator());
  const [target, rest] = readTargetIdentity(actor, args);
  if (rest !== "") refuse(says.nameOnly());
  demandChargeOf(actor, target);
  return target;
}
