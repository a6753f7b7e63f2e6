import type { ByeReason, ServerEvent } from "hearthwild/protocol";
import { type ISession, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { prose, styled } from "../../engine/text/text.ts";
import { loseConnection } from "../../features/players/connecting.ts";
import type { OpenGame } from "../opening/open-game.ts";
import { VERSION } from "../package/version.ts";
import { Allowances } from "./allowance.ts";
import { Connection, Hangup } from "./hosted-session.ts";
import { enterLocally, type LocalPlayer } from "./local-login.ts";
import { Login } from "./login.ts";
import { APOLOGY, play } from "./play.ts";

/** Sees every connection through, from its greeting to its end. */
export class Sessions {
  readonly #open: OpenGame;
  readonly #login: Login;
  readonly #allowances: Allowances;
  readonly #connections = new Set<Connection>();
  readonly #countByAddress = new Map<string, number>();
  #commandCount = 0;

  constructor(open: OpenGame) {
    this.#open = open;
    this.#login = new Login(open.world, open.game, open.limits, open.passwords);
    this.#allowances = new Allowances(open.limits);
    open.runner.storage.onPauseChange = (paused) => {
      for (const connection of this.#connections) connection.sendNow(...pauseNotice(paused));
    };
  }

  get count(): number {
    return this.#connections.size;
  }

  /** The commands that players have typed since the start, refused ones too. */
  get commandCount(): number {
    return this.#commandCount;
  }

  /** Never rejects: a fault ends this session and no other. */
  async accept(session: ISession): Promise<void> {
    const { limits, runner, world } = this.#open;
    const connection = new Connection(session, runner);
    if ((this.#countByAddress.get(session.address) ?? 0) >= limits.connectionsPerAddress) {
      connection.refuse(
        "too_many_connections",
        `The limit of ${limits.connectionsPerAddress} connections from one address was met.`,
      );
      return close(connection, "limit");
    }
    try {
      await this.#serve(connection, () => this.#greetAndLogIn(connection), loseConnection);
    } catch (error) {
      if (error instanceof Hangup) return;
      world.log.error({ err: error }, "A session failed, and was closed");
      connection.say(APOLOGY, "error");
      connection.finishLine();
      connection.send({ type: "bye", reason: "error" });
    }
  }

  /** Plays a character with no login. `leave` deals with the body when the connection ends. */
  acceptAs(session: ISession, player: LocalPlayer, leave = loseConnection): Promise<void> {
    const { world, game, runner } = this.#open;
    const connection = new Connection(session, runner);
    return this.#serve(connection, () => enterLocally(world, game, connection, player), leave);
  }

  closeAll(reason: ByeReason, farewell: string): void {
    for (const connection of this.#connections) close(connection, reason, farewell);
  }

  async #serve(
    connection: Connection,
    enter: () => Promise<Thing>,
    leave: (player: Thing) => void,
  ): Promise<void> {
    const { session } = connection;
    this.#connections.add(connection);
    this.#countAddress(session.address, 1);
    try {
      const player = await enter();
      await play(connection, player, () => {
        this.#commandCount += 1;
      }).finally(() => connection.turn(() => player.session === session && leave(player)));
    } finally {
      this.#connections.delete(connection);
      this.#countAddress(session.address, -1);
    }
  }

  async #greetAndLogIn(connection: Connection): Promise<Thing> {
    const { game, limits, runner } = this.#open;
    connection.sendNow({ type: "hello", title: game.title, game: game.name, version: VERSION });
    if (runner.storage.trouble !== undefined) connection.sendNow(...pauseNotice(true));
    connection.say([styled("title", game.title)], "system");
    if (game.welcome) connection.say(prose(game.welcome), "system");

    const timeout = setTimeout(
      () =>
        close(
          connection,
          "timeout",
          `The limit of ${limits.loginSeconds} seconds to log in was met.`,
        ),
      limits.loginSeconds * 1000,
    );
    connection.allowance = this.#allowances.of(connection.session.address);
    const player = await this.#login.run(connection).finally(() => clearTimeout(timeout));
    connection.allowance = this.#allowances.of(player.id);
    return player;
  }

  #countAddress(address: string, change: number): void {
    const count = (this.#countByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#countByAddress.set(address, count);
    else this.#countByAddress.delete(address);
  }
}

function close(connection: Connection, reason: ByeReason, farewell?: string): void {
  connection.sendNow(...(farewell ? [textEvent(farewell, "system")] : []), { type: "bye", reason });
  connection.session.disconnect();
}

function pauseNotice(paused: boolean): ServerEvent[] {
  const notice = paused
    ? "The world is paused, because its database is away. Nothing is lost, and play will resume by itself."
    : "The database is back, and the world moves again.";
  return [{ type: "paused", paused }, textEvent(notice, "system")];
}
