import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { World } from "../../engine/core/world.ts";
import { presentName } from "../../features/characters/held-names.ts";
import { findIdentity, type Identity, identityById } from "../../features/characters/identity.ts";
import type { Attempt } from "../accounts/passwords.ts";
import type { OpenGame } from "../opening/open-game.ts";

export class WrongPassword extends Refusal {
  constructor() {
    super("Wrong name or password.");
  }
}

/**
 * Runs `admit` in a turn, for someone outside the game who has given a character's password. So only the
 * right password learns of a role or a ban. Guesses count together with those at the game's login.
 * @throws WrongPassword, LimitMet, Refusal
 */
export async function withPassword<Result>(
  { outside, passwords }: OpenGame,
  { name, address }: Attempt,
  password: string,
  admit: (world: World, identity: Identity) => Result,
): Promise<Result> {
  const turn = outside.turns.newLine();
  const found = await turn((world) => findIdentity(world, presentName(world, name)));
  const hash = found?.account.password?.hash;
  if (!hash || !(await passwords.verify(hash, password, { name: found.name, address })))
    throw new WrongPassword();

  return turn((world) => {
    // A new password may have come during the hashing.
    const identity = identityById(world, found.id);
    if (identity?.account.password?.hash !== hash) throw new WrongPassword();
    if (identity.account.password.isOneTime)
      refuse(
        "That password works only once. Log in to the game with it, and choose one of your own.",
      );
    return admit(world, identity);
  });
}
