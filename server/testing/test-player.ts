import type { ServerEvent } from "hearthwild/protocol";
import type { Thing } from "../engine/core/thing.ts";
import { TestSession, textOf } from "./test-session.ts";

/** What a test player needs of the game that they are in. */
export interface Stage {
  character(name: string): Thing;
  settle(): Promise<void>;
}

/** A player whom a test types for, as `game.join` returns them. */
export class TestPlayer {
  /** The name that they joined with, which stays if they change characters. */
  readonly name: string;
  /** @internal */
  session: TestSession = new TestSession();
  readonly #stage: Stage;
  #enteredAs: string;
  #seen = 0;

  /** @internal */
  constructor(name: string, stage: Stage) {
    this.name = name;
    this.#enteredAs = name;
    this.#stage = stage;
  }

  /** The character that they play, or last played, as the running world has it. After a restart it is a new object. */
  get thing(): Thing {
    return this.#stage.character(this.playing);
  }

  /** @internal The login name of that character. */
  get playing(): string {
    return this.last("ready")?.name ?? this.#enteredAs;
  }

  /** All that their present connection has been sent. */
  get events(): readonly ServerEvent[] {
    return this.session.events;
  }

  /**
   * Types each line in turn.
   * @returns what the player saw in answer.
   *
   * @example
   * ```ts
   * assert.match(await ada.type("get lantern", "inventory"), /carrying a lantern/);
   * ```
   */
  async type(...lines: readonly string[]): Promise<string> {
    this.read();
    for (const text of lines) {
      if (!this.session.connected)
        throw new Error(
          `${this.name} cannot type "${text}": the connection has ended. Join again.`,
        );
      this.session.push({ type: "command", text });
      await this.session.idle();
      await this.#stage.settle();
    }
    return this.read();
  }

  /**
   * What the player has seen since the last `type` or `read`.
   *
   * @example
   * ```ts
   * await game.tick(60);
   * assert.match(ada.read(), /goes out/);
   * ```
   */
  read(): string {
    const fresh = this.events.slice(this.#seen);
    this.#seen = this.events.length;
    return textOf(fresh);
  }

  /**
   * The latest event of a type, if their present connection has been sent one.
   *
   * @example
   * ```ts
   * assert.equal(ada.last("room")?.name, "Foot of the Steps");
   * ```
   */
  last<Type extends ServerEvent["type"]>(
    type: Type,
  ): Extract<ServerEvent, { type: Type }> | undefined {
    return this.events.findLast(
      (event): event is Extract<ServerEvent, { type: Type }> => event.type === type,
    );
  }

  /**
   * Drops the connection, as closing the tab does. The body stays for the grace time.
   *
   * @example
   * ```ts
   * await ada.disconnect();
   * assert.equal(ada.thing.isPlayed, false);
   * ```
   */
  async disconnect(): Promise<void> {
    this.session.disconnect();
    await this.#stage.settle();
  }

  /** @internal */
  newSession(name = this.name): TestSession {
    this.#enteredAs = name;
    this.session = new TestSession();
    this.#seen = 0;
    return this.session;
  }
}
