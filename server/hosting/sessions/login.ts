import pLimit from "p-limit";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { noticeOf } from "../../engine/moderation/sanctions.ts";
import { findCharacter } from "../../engine/players/find-player.ts";
import { foldName, nameFault } from "../../engine/players/names.ts";
import { Player } from "../../engine/players/player.ts";
import { connect, createCharacter } from "../../engine/players/presence.ts";
import { capitalized } from "../../engine/text/english.ts";
import type { Game } from "../game.ts";
import type { Limits } from "../limits.ts";
import { type Connection, Hangup, Resuming } from "./connection.ts";
import { askNewPassword, LimitMet, type Passwords } from "./passwords.ts";
import { characterOfToken, issueToken } from "./tokens.ts";

const WRONG_PASSWORD = "Wrong password.";
const TRIES_BEFORE_ASKING_THE_NAME = 3;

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
  async run(connection: Connection): Promise<Thing> {
    let token: string | undefined;
    while (true) {
      try {
        const player = await (token === undefined
          ? this.#byName(connection)
          : this.#resume(connection, token));
        if (player) return player;
        token = undefined;
      } catch (error) {
        if (error instanceof Banned) turnAway(connection, error.message);
        token = error instanceof Resuming ? error.token() : undefined;
        if (error instanceof LimitMet) connection.refuse(error.code, error.message);
        else if (error instanceof Refusal) connection.say(error.message, "error");
        else if (token === undefined) throw error;
      }
    }
  }

  async #resume(connection: Connection, token: string): Promise<Thing | undefined> {
    const player = await this.#turn(connection, () => {
      const character = characterOfToken(this.#world, token);
      return character && this.#enter(connection, character, token);
    });
    if (!player)
      connection.send({
        type: "error",
        code: "bad_token",
        message: "That login has ended. Please log in again.",
      });
    return player;
  }

  async #byName(connection: Connection): Promise<Thing | undefined> {
    const name = await connection.ask({ field: "username", label: "What is your name?" });
    const fault = nameFault(name);
    if (fault) refuse(fault);
    const account = await this.#turn(
      connection,
      () => findCharacter(this.#world, name)?.require(Player).state,
    );
    if (!account) return this.#signUp(connection, name);
    return this.#logIn(
      connection,
      name,
      account.passwordHash ?? refuse("That character is played only at the server's console."),
    );
  }

  async #logIn(connection: Connection, name: string, hash: string): Promise<Thing | undefined> {
    const attempt = { name: foldName(name), address: connection.session.address };
    for (let tries = 0; tries < TRIES_BEFORE_ASKING_THE_NAME; tries += 1) {
      const password = await connection.ask({
        field: "password",
        label: "Password:",
        secret: true,
      });
      if (password === "") return undefined;
      if (await this.#passwords.verify(hash, password, attempt))
        return this.#admit(connection, name, hash, password);
      connection.say(`${WRONG_PASSWORD} To give another name, send an empty line.`, "error");
    }
    return undefined;
  }

  /** Lets in someone who gave the right password. Only they are told of a ban. */
  async #admit(
    connection: Connection,
    name: string,
    hash: string,
    password: string,
  ): Promise<Thing> {
    // A ban or a new password may come at any await.
    const recheck = (): Thing => {
      const character = findCharacter(this.#world, name);
      if (character?.require(Player).state.passwordHash !== hash) refuse(WRONG_PASSWORD);
      const ban = noticeOf(character, "ban");
      if (ban !== undefined) throw new Banned(ban);
      return character;
    };
    const isOneTime = await this.#turn(
      connection,
      () => recheck().require(Player).state.passwordIsOneTime,
    );
    const passwordHash = isOneTime ? await this.#replaceOneTime(connection, password) : hash;
    return this.#turn(connection, () => {
      const character = recheck();
      character.require(Player).update({ passwordHash, passwordIsOneTime: false });
      return this.#enter(connection, character);
    });
  }

  async #replaceOneTime(connection: Connection, oneTime: string): Promise<string> {
    while (true) {
      connection.say("That password works only once, so choose one of your own.", "system");
      const password = await askNewPassword(connection.dialog);
      if (password !== oneTime) return this.#passwords.hash(password);
    }
  }

  async #signUp(connection: Connection, name: string): Promise<Thing | undefined> {
    const label = `Nobody here is called ${capitalized(name)}. Create a new character?`;
    if ((await connection.ask({ field: "create", label, choices: ["yes", "no"] })) === "no")
      return undefined;
    const { address } = connection.session;
    if ((await this.#signups.get(address))?.remainingPoints === 0) this.#refuseSignup();

    const password = await askNewPassword(connection.dialog);
    const setUp = await this.#game.createPlayer?.(connection.dialog, this.#world);
    await this.#signups.consume(address).catch(() => this.#refuseSignup());
    const hash = await this.#passwords.hash(password);
    return this.#turn(connection, () => {
      const character = createCharacter(this.#world, name, hash);
      setUp?.(character);
      return this.#enter(connection, character);
    });
  }

  /** One at a time, so that a storm of logins puts one load ahead of the players' commit, and not a thousand. */
  #turn<T>(connection: Connection, work: () => T): Promise<T> {
    return this.#turnstile(() => connection.turn(work));
  }

  #refuseSignup(): never {
    throw new LimitMet(
      "too_many_signups",
      `The limit of ${this.#limits.signupsPerAddressPerHour} new characters an hour from one address was met. Try again later.`,
    );
  }

  #enter(
    { session }: Connection,
    character: Thing,
    token = issueToken(character, this.#limits.resumeTokenDays),
  ): Thing {
    if (!session.connected) throw new Hangup();
    this.#world.outbox.add(session, new Envelope({ type: "ready", name: character.name, token }));
    connect(character, session);
    return character;
  }
}

function turnAway(connection: Connection, notice: string): never {
  connection.say(notice, "system");
  connection.finishLine();
  connection.send({ type: "bye", reason: "banned" });
  throw new Hangup();
}
