import type { Thing, World } from "hearthwild";
import type { ServerEvent } from "hearthwild/protocol";
import type { Source } from "../../../server/content/read-sources.ts";
import { MadeAreas } from "../../../server/features/blueprint/made-areas.ts";
import { TestGame } from "../../../server/testing/test-game.ts";
import type { TestPlayer } from "../../../server/testing/test-player.ts";
import { gameWith, LIMITS } from "./game.ts";
import { Mischief } from "./mischief.ts";
import type { Unloader } from "./unloader.ts";
import { WatchedStore } from "./watched-store.ts";

/** A server whose database answers at once. Each call ends when all that it caused is stored. */
export class Twin {
  readonly store = new WatchedStore();
  readonly unloader: Unloader;
  readonly #game: TestGame;
  readonly #players = new Map<string, TestPlayer>();
  #applied: readonly Source[] = [];

  constructor(seed: number, unloader: Unloader) {
    this.unloader = unloader;
    this.#game = new TestGame({
      ...{ game: gameWith(unloader.module), seed, store: this.store, limits: LIMITS },
      ...{ areasOnDemand: true, expectErrors: true },
    });
  }

  get world(): World {
    return this.#game.world;
  }

  /** Undefined for one who is not connected. */
  actor(name: string): Thing | undefined {
    const player = this.#players.get(name);
    return player?.session.connected ? player.thing : undefined;
  }

  /** By name, what players have been sent since the last call. */
  takeOutput(): Record<string, ServerEvent[]> {
    const fault = this.#game.errors.splice(0).find((error) => !(error instanceof Mischief));
    if (fault) throw fault;
    return Object.fromEntries(
      [...this.#players].map(([name, { session }]) => [name, session.events.splice(0)]),
    );
  }

  /** Stops in good order first, since a crash turns time back to the last commit, which an unloading can cause. */
  async start(files: readonly Source[]): Promise<void> {
    if (this.store.writes > 0) {
      this.world.saveMoment();
      await this.#game.settle();
    }
    try {
      await this.#game.restart({ yaml: byName(files) });
      this.#applied = files;
    } catch (error) {
      // A handler that throws ends a start with changed files, so the operator puts the old ones back.
      if (!(error instanceof Mischief)) throw error;
      await this.#game.restart({ yaml: byName(this.#applied) });
    }
  }

  /** A handler that throws takes the reload back, and must do so on both twins. */
  async reload(files: readonly Source[]): Promise<string> {
    try {
      const report = await this.#game.reload(byName(files));
      if (report.includes("were reloaded")) this.#applied = files;
      return report;
    } catch (error) {
      if (!(error instanceof Mischief)) throw error;
      return "A handler threw.";
    }
  }

  async logIn(name: string): Promise<void> {
    try {
      this.#players.set(name, await this.#game.join(name));
    } catch (error) {
      if (!(error instanceof Mischief)) throw error;
      await this.hangUp(name);
    }
  }

  async hangUp(name: string): Promise<void> {
    await this.#players.get(name)?.disconnect();
  }

  async type(name: string, line: string): Promise<void> {
    await this.#players.get(name)?.type(line);
  }

  tick(): Promise<void> {
    return this.#game.tick();
  }

  /** Those that have been made. */
  async loadAllAreas(): Promise<void> {
    await this.#game.turn((world) =>
      world.things.needAll([...world.records(MadeAreas).entries().keys()]),
    );
  }
}

function byName(files: readonly Source[]): Record<string, string> {
  return Object.fromEntries(files.map(({ file, text }) => [file, text]));
}
