import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Account } from "./account.ts";
import { Player } from "./player.ts";

// Release 0.1.0 kept a login on its character. Moving them all at a start would load every offline character.

const sanction = z.object({ reason: z.string(), until: z.number().optional() });

export const OldSanctions = defineBehavior({
  name: "sanctions",
  internal: true,
  keptFromDrafts: true,
  state: { mute: sanction.optional(), ban: sanction.optional() },
});

export function oldLoginOf(
  character: Thing,
): Pick<Account, "password" | "tokens" | "mute" | "ban"> {
  const {
    passwordHash: hash,
    passwordIsOneTime: isOneTime,
    passwordGivenAt: givenAt,
    resumeTokens = [],
  } = character.require(Player).state;
  return {
    password: hash === undefined ? undefined : { hash, isOneTime, givenAt },
    tokens: resumeTokens.map((token) => ({ ...token, character: character.id })),
    ...character.find(OldSanctions)?.state,
  };
}

export function forgetOldLogin(character: Thing): void {
  character.require(Player).update({
    passwordHash: undefined,
    passwordIsOneTime: undefined,
    passwordGivenAt: undefined,
    resumeTokens: undefined,
  });
  for (const old of character.findAll(OldSanctions)) character.detach(old);
}
