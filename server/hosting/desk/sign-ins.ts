import type { StaffSignIn } from "hearthwild/protocol";
import QuickLRU from "quick-lru";
import { isAtLeast } from "../../engine/commands/roles.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { World } from "../../engine/core/world.ts";
import { type Identity, identityById } from "../../features/characters/identity.ts";
import { sanctionOnAccount } from "../../staff/moderation/sanctions.ts";
import type { Attempt } from "../accounts/passwords.ts";
import { hashOf, issueSignIn, liveEntry } from "../accounts/tokens.ts";
import type { OpenGame } from "../opening/open-game.ts";
import { withPassword } from "./with-password.ts";

const LASTS_DAYS = 0.5;
const MOST_SIGN_INS = 1000;

/**
 * The moderators and admins who have signed in to the admin page. A sign-in is among its account's tokens,
 * so whatever ends the account's logins ends it too. So does a restart.
 */
export class SignIns {
  readonly #open: OpenGame;
  /** The id of the character, by the hash of the token. So a guess costs no load. */
  readonly #current = new QuickLRU<string, string>({ maxSize: MOST_SIGN_INS });

  constructor(open: OpenGame) {
    this.#open = open;
  }

  /** @throws WrongPassword, LimitMet, or a Refusal that says why this account may not. */
  async begin(attempt: Attempt, password: string): Promise<StaffSignIn> {
    const { id, ...signIn } = await withPassword(
      this.#open,
      attempt,
      password,
      (world, identity) => {
        const obstacle = obstacleTo(world, identity);
        if (obstacle) throw new Refusal(obstacle);
        const { id, name } = identity;
        return { id, name, token: issueSignIn(world, identity, LASTS_DAYS) };
      },
    );
    this.#current.set(hashOf(signIn.token), id);
    return signIn;
  }

  /** Was it given out here? Only `holderOf` knows whether it still works. */
  has(token: string): boolean {
    return this.#current.has(hashOf(token));
  }

  /** Judges the account as it is now, and forgets a sign-in that has ended. */
  async holderOf(token: string): Promise<Identity | undefined> {
    const id = this.#current.get(hashOf(token));
    const holder = await this.#turn((world) => {
      const identity = id === undefined ? undefined : identityById(world, id);
      const isLive = identity && liveEntry(world, identity.account, token);
      return isLive && !obstacleTo(world, identity) ? identity : undefined;
    });
    if (!holder) this.end(token);
    return holder;
  }

  end(token: string): void {
    this.#current.delete(hashOf(token));
  }

  #turn<T>(work: (world: World) => T): Promise<T> {
    return this.#open.outside.turns.newLine()(work);
  }
}

function obstacleTo(world: World, { account }: Identity): string | undefined {
  if (sanctionOnAccount(world, account, "ban")) return "That account is banned.";
  if (!isAtLeast(account.role, "moderator")) return "Only moderators and admins may sign in here.";
}
