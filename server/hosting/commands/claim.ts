import { RateLimiterMemory } from "rate-limiter-flexible";
import { defineCommand } from "../../engine/commands/command.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import type { World } from "../../engine/core/world.ts";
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
  quiet: true,
  exact: true,
  help: "Makes you an admin, if you have the server's admin token.",
  run({ world, actor, args, converse }) {
    const address = actor.session?.address ?? "";
    converse(async (dialog) => {
      if (await showsAdminToken(world, dialog, address, args))
        await dialog.turn(() => changeRole(actor, "claim", actor, "admin"));
    });
  },
});

/** Asks for the token unless it was `given`, and refuses a wrong one. False if the answer is an empty line. */
export async function showsAdminToken(
  world: World,
  dialog: Dialog,
  address: string,
  given = "",
): Promise<boolean> {
  const token =
    given || (await dialog.ask({ field: "token", label: says.ask(), secret: true })).trim();
  if (token === "") return false;
  const guesses = world.use(Guesses);
  await guesses
    .consume(address)
    .catch(() => refuse(says.tooManyWrong({ most: WRONG_TOKENS_PER_MINUTE })));
  if (!world.use(HostServices).isAdminToken(token)) refuse(says.wrong());
  await guesses.reward(address);
  return true;
}
