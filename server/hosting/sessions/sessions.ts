import type { ByeReason, ServerEvent } from "hearthwild/protocol";
import { Cancelled } from "../../engine/core/cancelled.ts";
import { coreSays } from "../../engine/core/core-sentences.ts";
import { type ISession, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { prose, styled } from "../../engine/words/spans.ts";
import { accountIdOf } from "../../features/characters/account.ts";
import { loseConnection } from "../../features/players/connecting.ts";
import { welcomeOf } from "../games/welcome.ts";
import type { OpenGame } from "../opening/open-game.ts";
import { VERSION } from "../package/package-info.ts";
import { sessionSays as says } from "../sentences/session-sentences.ts";
import { Allowances } from "./allowance.ts";
import { HostedSession } from "./hosted-session.ts";
import { Hangup } from "./interruptions.ts";
import { enterLocally, type LocalPlayer } from "./local-login.ts";
import { Login } from "./login.ts";
import { withinLoginTime } from "./login-deadlines.ts";
import { play } from "./play.ts";

/** Sees every connection through, from its greeting to its end. */
export class Sessions {
  readonly allowances: Allowances;
  readonly #open: OpenGame;
  readonly #login: Login;
  readonly #hosted = new Set<HostedSession>();
  readonly #countByAddress = new Map<string, number>();
  #commandCount = 0;

  constructor(open: OpenGame) {
    this.#open = open;
    this.#login = new Login(open.world, open);
    this.allowances = new Allowances(open.limits);
    open.runner.storage.onPauseChange = (paused) => {
      for (const hosted of this.#hosted) hosted.sendNow(...pauseNotice(paused));
    };
  }

  get count(): number {
    return this.#hosted.size;
  }

  /** The commands that players have typed since the start, refused ones too. */
  get commandCount(): number {
    return this.#commandCount;
  }

  /** Never rejects: a fault ends this session and no other. */
  async accept(session: ISession): Promise<void> {
    const { limits, runner, world } = this.#open;
    const hosted = new HostedSession(session, runner);
    if ((this.#countByAddress.get(session.address) ?? 0) >= limits.connectionsPerAddress) {
      hosted.refuse(
        "too_many_connections",
        says.tooManyConnections({ most: limits.connectionsPerAddress }),
      );
      return hosted.close("limit");
    }
    try {
      await this.#serve(hosted, () => this.#greetAndLogIn(hosted), loseConnection);
    } catch (error) {
      if (error instanceof Hangup) return;
      world.log.error({ err: error }, "A session failed, and was closed");
      hosted.say(coreSays.fault(), "error");
      hosted.finishLine();
      hosted.send({ type: "bye", reason: "error" });
    }
  }

  holdPlace(address: string): (() => void) | undefined {
    const count = this.#countByAddress.get(address) ?? 0;
    if (count >= this.#open.limits.connectionsPerAddress) return undefined;
    this.#countAddress(address, 1);
    return () => this.#countAddress(address, -1);
  }

  /** Plays a character with no login. `leave` deals with the body when the connection ends. */
  async acceptAs(session: ISession, player: LocalPlayer, leave = loseConnection): Promise<void> {
    const { world, game, runner } = this.#open;
    const hosted = new HostedSession(session, runner);
    try {
      await this.#serve(hosted, () => enterLocally(world, game, hosted, player), leave);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      hosted.say(says.cancelled(), "system");
      hosted.finishLine();
      hosted.send({ type: "bye", reason: "quit" });
    }
  }

  closeAll(reason: ByeReason, farewell: Message): void {
    for (const hosted of this.#hosted) hosted.close(reason, farewell);
  }

  async #serve(
    hosted: HostedSession,
    enter: () => Promise<Thing>,
    leave: (player: Thing) => void,
  ): Promise<void> {
    const { session } = hosted;
    this.#hosted.add(hosted);
    this.#countAddress(session.address, 1);
    try {
      await this.#playEach(hosted, await enter()).finally(() =>
        hosted.turn(() => {
          const last = hosted.successor ?? hosted.viewer;
          if (last?.session === session) leave(last);
        }),
      );
    } finally {
      this.#hosted.delete(hosted);
      this.#countAddress(session.address, -1);
    }
  }

  /** Plays the first character, and then each that the player changes to. */
  async #playEach(hosted: HostedSession, first: Thing): Promise<void> {
    for (let player: Thing | undefined = first; player; player = hosted.successor) {
      hosted.viewer = player;
      await play(hosted, player, () => {
        this.#commandCount += 1;
      });
    }
  }

  async #greetAndLogIn(hosted: HostedSession): Promise<Thing> {
    const { game, limits, runner } = this.#open;
    hosted.sendNow({ type: "hello", title: game.title, game: game.name, version: VERSION });
    if (runner.storage.trouble !== undefined) hosted.sendNow(...pauseNotice(true));
    hosted.say([styled("title", game.title)], "system");
    const welcome = welcomeOf(game, runner.world);
    if (welcome) hosted.say(prose(welcome), "system");

    hosted.allowance = this.allowances.of(hosted.session.address);
    const player = await withinLoginTime(hosted, limits, () => this.#login.run(hosted));
    hosted.allowance = this.allowances.of(accountIdOf(player));
    return player;
  }

  #countAddress(address: string, change: number): void {
    const count = (this.#countByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#countByAddress.set(address, count);
    else this.#countByAddress.delete(address);
  }
}

function pauseNotice(paused: boolean): ServerEvent[] {
  const notice = paused ? says.paused() : says.resumed();
  return [{ type: "paused", paused }, textEvent(notice, "system")];
}
