import ms from "ms";
import pLimit from "p-limit";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { startRoom } from "../../features/blueprint/current-blueprint.ts";
import { findCharacter } from "../../features/characters/find-player.ts";
import { nameFault } from "../../features/characters/names.ts";
import { Player, usernameOf } from "../../features/characters/player.ts";
import { connect, createCharacter, nameClash } from "../../features/players/connecting.ts";
import { noticeOf } from "../../staff/moderation/sanctions.ts";
import { LimitMet, type Passwords } from "../accounts/passwords.ts";
import { askNewPassword, askSecret } from "../accounts/secret-questions.ts";
import { characterOfToken, issueToken } from "../accounts/tokens.ts";
import { accountsUpgradedAt } from "../accounts/upgrade-accounts.ts";
import type { Game } from "../games/game.ts";
import type { Limits } from "../limits/limits.ts";
import { Hangup, type HostedSession, Resuming } from "./hosted-session.ts";

const WRONG_PASSWORD = "Wrong password.";
const WORKS_ONCE = "That password works only once, so choose one of your own.";

class Banned extends Error {}

/** Takes a connection from its first question to a character. */
export class Login {
  readonly #world: World;
  readonly #game: Game;
  readonly #limits: Limits;
  readonly #passwords: Passwords;
  readonly #signups: RateLimiterMemory;
  readonly #turnstile = pLimit(1);

  constructor(world: World, game: Game, limits: Limits, passwords: Passwords) {
    this.#world = world;
    this.#game = game;
    this.#limits = limits;
    this.#passwords = passwords;
    this.#signups = new RateLimiterMemory({
      points: Math.min(limits.signupsPerAddressPerHour, Number.MAX_SAFE_INTEGER),
      duration: 3600,
    });
  }

  /** @throws Hangup */
  async run(hosted: HostedSession): Promise<Thing> {
    let token: string | undefined;
    while (true) {
      try {
        const player = await (token === undefined
          ? this.#byName(hosted)
          : this.#resume(hosted, token));
        if (player) return player;
        token = undefined;
      } catch (error) {
        if (error instanceof Banned) turnAway(hosted, error.message);
        token = error instanceof Resuming ? error.token() : undefined;
        if (error instanceof Refusal) explain(hosted, error);
        else if (token === undefined) throw error;
      }
    }
  }

  async #resume(hosted: HostedSession, token: string): Promise<Thing | undefined> {
    const player = await this.#turn(hosted, () => {
      const character = characterOfToken(this.#world, token);
      return character && this.#enter(hosted, character, token);
    });
    if (!player)
      hosted.send({
        type: "error",
        code: "bad_token",
        message: "That login has ended. Please log in again.",
      });
    return player;
  }

  async #byName(hosted: HostedSession): Promise<Thing | undefined> {
    const name = await hosted.ask({ field: "username", label: "What is your name?" });
    const fault = nameFault(name);
    if (fault) refuse(fault);
    const hash = await this.#turn(hosted, () => {
      if (findCharacter(this.#world, name)) return this.#hashOf(name);
      const clash = nameClash(this.#world, name);
      return clash && refuse(clash);
    });
    if (!hash) return this.#signUp(hosted, name);
    return askSecret(
      hosted.dialog,
      { field: "password", label: "Password:" },
      (password) => this.#logIn(hosted, name, password),
      (refusal) => explain(hosted, refusal, " To give another name, send an empty line."),
    );
  }

  #hashOf(name: string): string {
    return (
      findCharacter(this.#world, name)?.require(Player).state.passwordHash ??
      refuse("That character is played only at the server's console.")
    );
  }

  /** Only someone who gives the right password is told of a ban, or that it has expired. */
  async #logIn(hosted: HostedSession, name: string, password: string): Promise<Thing> {
    // Read only now, since it may have changed while the question was open.
    const hash = await this.#turn(hosted, () => this.#hashOf(name));
    const attempt = { name, address: hosted.session.address };
    if (!(await this.#passwords.verify(hash, password, attempt))) refuse(WRONG_PASSWORD);

    // A ban or a new password may come at any await.
    const recheck = (): Thing => {
      const character = findCharacter(this.#world, name);
      if (character?.require(Player).state.passwordHash !== hash)
        refuse("That password has just been replaced.");
      const ban = noticeOf(character, "ban");
      if (ban !== undefined) throw new Banned(ban);
      return character;
    };
    const enter = (passwordHash: string): Thing => {
      const character = recheck();
      character
        .require(Player)
        .update({ passwordHash, passwordIsOneTime: false, passwordGivenAt: undefined });
      return this.#enter(hosted, character);
    };
    const entered = await this.#turn(hosted, () =>
      this.#mustReplacePassword(recheck()) ? undefined : enter(hash),
    );
    if (entered) return entered;
    hosted.say(WORKS_ONCE, "system");
    const ownHash = await this.#askNewHash(hosted, password);
    return this.#turn(hosted, () => enter(ownHash));
  }

  /** Refuses a one-time password that has expired. */
  #mustReplacePassword(character: Thing): boolean {
    const { passwordIsOneTime, passwordGivenAt } = character.require(Player).state;
    if (!passwordIsOneTime) return false;
    const age = this.#world.clock.now() - (passwordGivenAt ?? accountsUpgradedAt(this.#world));
    if (age >= this.#limits.oneTimePasswordDays * ms("1d"))
      refuse("That one-time password has expired. Ask a moderator for a new one.");
    return true;
  }

  #askNewHash(hosted: HostedSession, oneTime?: string): Promise<string> {
    return askNewPassword(
      hosted.dialog,
      (password) => (password === oneTime ? refuse(WORKS_ONCE) : this.#passwords.hash(password)),
      (refusal) => explain(hosted, refusal),
    );
  }

  async #signUp(hosted: HostedSession, name: string): Promise<Thing | undefined> {
    // The name is not repeated: after a name that was refused, it may be a password typed ahead.
    const label = "Nobody here has that name. Create a new character?";
    if ((await hosted.ask({ field: "create", label, choices: ["yes", "no"] })) === "no")
      return undefined;
    const { address } = hosted.session;
    if ((await this.#signups.get(address))?.remainingPoints === 0) this.#refuseSignup();

    const hash = await this.#askNewHash(hosted);
    // A game's questions come between turns, and may look at it.
    await hosted.turn(() => startRoom(this.#world));
    const setUp = await this.#game.createPlayer?.(hosted.dialog, this.#world);
    await this.#signups.consume(address).catch(() => this.#refuseSignup());
    return this.#turn(hosted, () => {
      const character = createCharacter(this.#world, name, hash);
      setUp?.(character);
      return this.#enter(hosted, character);
    });
  }

  /** One at a time, so that a storm of logins puts one load ahead of the players' commit, and not a thousand. */
  #turn<T>(hosted: HostedSession, work: () => T): Promise<T> {
    return this.#turnstile(() => hosted.turn(work));
  }

  #refuseSignup(): never {
    throw new LimitMet(
      "too_many_signups",
      `The limit of ${this.#limits.signupsPerAddressPerHour} new characters an hour from one address was met. Try again later.`,
    );
  }

  #enter(
    { session }: HostedSession,
    character: Thing,
    token = issueToken(character, this.#limits.resumeTokenDays),
  ): Thing {
    if (!session.connected) throw new Hangup();
    this.#world.outbox.add(
      session,
      new Envelope({ type: "ready", name: usernameOf(character), token }),
    );
    connect(character, session);
    return character;
  }
}

function explain(hosted: HostedSession, refusal: Refusal, hint = ""): void {
  if (refusal instanceof LimitMet) hosted.refuse(refusal.code, refusal.message + hint);
  else hosted.say(refusal.message + hint, "error");
}

function turnAway(hosted: HostedSession, notice: string): never {
  hosted.say(notice, "system");
  hosted.finishLine();
  hosted.send({ type: "bye", reason: "banned" });
  throw new Hangup();
}
