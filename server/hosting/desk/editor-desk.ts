import type { BuilderLogin } from "../../../shared/editor/calls.ts";
import type { Call } from "../../editor/calling/call.ts";
import { readAsk } from "../../editor/calling/read-ask.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { accountIdOf, accountOf } from "../../features/characters/account.ts";
import { needCharacter } from "../../features/characters/find-player.ts";
import { hasRole, takeAccountsRole } from "../../features/characters/roles.ts";
import { addressBanNotice } from "../../staff/admission/address-bans.ts";
import { noteVisit } from "../../staff/admission/visits.ts";
import { sanctionOnAccount } from "../../staff/moderation/sanctions.ts";
import type { Attempt } from "../accounts/passwords.ts";
import { characterOfToken, issueToken, withdrawToken } from "../accounts/tokens.ts";
import type { OpenGame } from "../opening/open-game.ts";
import type { Allowances } from "../sessions/allowance.ts";
import type { Bill } from "../turns/turn-runner.ts";
import { CallQueues } from "./call-queues.ts";
import { WrongPassword, withPassword } from "./with-password.ts";

/** The token is one that resumes a character, and so can do nothing here that it could not by typing. */
export interface Visit {
  readonly token: string;
  readonly address: string;
}

/** A visit that was let in. It may have ended since. */
export interface Admitted extends Visit {
  readonly account: string;
}

export class LoginEnded extends Refusal {
  constructor() {
    super("That login has ended. Please sign in again.");
  }
}

/** The account may not use the editor at all. */
export class NotAdmitted extends Refusal {}

/** Runs the editor's calls as turns of their builder, who need not be playing. Each answer tells only what is saved. */
export class EditorDesk {
  readonly #open: OpenGame;
  readonly #allowances: Allowances;
  readonly #queues = new CallQueues();

  constructor(open: OpenGame, allowances: Allowances) {
    this.#open = open;
    this.#allowances = allowances;
  }

  /** @throws WrongPassword, LimitMet, NotAdmitted */
  signIn(attempt: Attempt, password: string): Promise<BuilderLogin> {
    return withPassword(this.#open, attempt, password, (world, { id, name }) => {
      const builder = needCharacter(world, id);
      if (!builder) throw new WrongPassword();
      requireBuilder(builder, attempt.address);
      noteVisit(builder, attempt.address);
      return { name, token: issueToken(builder, this.#open.limits.resumeTokenDays) };
    });
  }

  signOut(visit: Visit): Promise<void> {
    return this.#open.runner.savedTurn(() => withdrawToken(this.#builderOf(visit), visit.token));
  }

  /** @throws LoginEnded, NotAdmitted */
  admit(visit: Visit): Promise<Admitted> {
    return this.#open.runner.turn(() => ({
      ...visit,
      account: accountIdOf(this.#builderOf(visit)),
    }));
  }

  /**
   * Takes and gives JSON as text, so that the account is charged for reading and writing it too.
   * @throws BadCall, TooManyCalls, Refusal
   */
  async answer<Ask>(visit: Admitted, call: Call<Ask, unknown>, body: string): Promise<string> {
    const { runner, world } = this.#open;
    const { account } = visit;
    const allowance = this.#allowances.of(account);
    const bill: Bill = (milliseconds, rows) => {
      const { deliveries, bytesSent: bytes } = world.meter;
      allowance.pay({ milliseconds, rows, deliveries, bytes, loudest: 0 });
    };
    return this.#queues.run(account, body.length, async () => {
      if (call.isCommand) await allowance.takeCommand();
      await allowance.waitIfOverdrawn();
      const ask = await runner.turn(() => readAsk(call, body), bill);
      await allowance.waitIfOverdrawn();
      // A ban may come at any await, so the turn that does the work judges the login too.
      return runner.savedTurn(() => JSON.stringify(call.run(this.#builderOf(visit), ask)), bill);
    });
  }

  #builderOf({ token, address }: Visit): Thing {
    const builder = characterOfToken(this.#open.world, token);
    if (!builder) throw new LoginEnded();
    requireBuilder(builder, address);
    return builder;
  }
}

function requireBuilder(character: Thing, address: string): void {
  const { world } = character;
  if (
    sanctionOnAccount(world, accountOf(character), "ban") ||
    addressBanNotice(world, address, character)
  )
    throw new NotAdmitted("That account is banned.");
  takeAccountsRole(character);
  if (!hasRole(character, "builder"))
    throw new NotAdmitted("Only builders may use the editor. An admin can give you that role.");
}
