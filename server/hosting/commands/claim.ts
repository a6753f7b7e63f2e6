import { RateLimiterMemory } from "rate-limiter-flexible";
import { defineCommand } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import { changeRole } from "../../staff/moderation/role-commands.ts";
import { claimSays as says } from "../sentences/command-sentences.ts";
import { HostServices } from "./host-services.ts";

export const WRONG_TOKENS_PER_MINUTE = 10;

/** By address. An operator may have chosen a token that is short enough to guess. */
const Guesses = defineService(
  () => new RateLimiterMemory({ points: WRONG_TOKENS_PER_MINUTE, duration: 60 }),
);

export const claim = defineCommand({
  name: "@claim",
  usage: ["@claim", "@claim TOKEN"],
  topic: "you",
  exact: true,
  help: "Makes you an admin, if you have the server's admin token.",
  run({ world, actor, args, converse }) {
    const guesses = world.use(Guesses);
    const address = actor.session?.address ?? "";
    converse(async (dialog) => {
      const token =
        args || (await dialog.ask({ field: "token", label: says.ask(), secret: true })).trim();
      if (token === "") return;
      await guesses
        .consume(address)
        .catch(() => refuse(says.tooManyWrong({ most: WRONG_TOKENS_PER_MINUTE })));
      if (!world.use(HostServices).isAdminToken(token)) refuse(says.wrong());
      await guesses.reward(address);
      await dialog.turn(() => changeRole(actor, "claim", actor, "admin"));
    });
  },
});
