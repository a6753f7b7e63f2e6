import { Player, playersInWorld, type Thing, type World } from "hearthwild";
import { fileSetOf } from "../../../server/content/file-set.ts";
import type { Source } from "../../../server/content/read-sources.ts";
import { SetupError } from "../../../server/engine/core/setup-error.ts";
import { setRole } from "../../../server/features/characters/roles.ts";
import { DEFAULT_LIMITS } from "../../../server/hosting/limits/limits.ts";
import { openCopy } from "../../../server/hosting/opening/open-copy.ts";
import {
  type OpenGame,
  type OpenOptions,
  openGame,
} from "../../../server/hosting/opening/open-game.ts";
import { Sessions } from "../../../server/hosting/sessions/sessions.ts";
import { silentLog } from "../../../server/storage/test-support/databases.ts";
import { TestPlayer } from "../../../server/testing/test-player.ts";
import { checkWithDoctor } from "../simulation/reopen.ts";
import { Unloader } from "../simulation/unloader.ts";
import { WatchedStore } from "../simulation/watched-store.ts";
import { gameOf } from "./deploy.ts";
import { filesOf } from "./files.ts";
import type { Model } from "./model.ts";
import { loadUnseen } from "./unseen.ts";

export const BUILDERS = ["Root", "Sage"];

export type Way = "reload" | "start";

export interface Report {
  readonly applied: boolean;
  readonly lines: readonly string[];
}

class TakenBack extends Error {}

/** A server on a store in memory. Each call ends once all that it caused is stored. */
export class Stage {
  readonly store = new WatchedStore();
  readonly unloader: Unloader;
  readonly #seed: number;
  readonly #players = new Map<string, TestPlayer>();
  readonly #errors: unknown[] = [];
  #running: { readonly open: OpenGame; readonly sessions: Sessions } | undefined;
  /** What is on disk, which need not have been applied. */
  #onDisk: readonly Source[];
  #now = Date.UTC(2030, 0, 1);

  constructor(seed: number, model: Model) {
    this.#seed = seed;
    this.#onDisk = filesOf(model);
    this.unloader = new Unloader(seed);
  }

  get world(): World {
    return this.#open.world;
  }

  get #open(): OpenGame {
    if (!this.#running) throw new Error("The server has not started.");
    return this.#running.open;
  }

  async apply(model: Model, way: Way, { isPlan = false } = {}): Promise<Report> {
    this.#onDisk = filesOf(model);
    const report = await (way === "start" ? this.#start(model, isPlan) : this.#reload(isPlan));
    await this.settle();
    return report;
  }

  /** What a reload of some files would say. */
  async plan(files: readonly Source[]): Promise<Report> {
    this.#onDisk = files;
    const report = await this.#reload(true);
    await this.settle();
    return report;
  }

  isOnline(name: string): boolean {
    return this.#players.get(name)?.session.connected === true;
  }

  character(name: string): Thing {
    const thing = playersInWorld(this.world).find((player) => player.name === name);
    if (!thing?.has(Player)) throw new Error(`${name} is not in the world.`);
    return thing;
  }

  async logIn(name: string): Promise<void> {
    const player = this.#players.get(name) ?? new TestPlayer(name, this);
    this.#players.set(name, player);
    const session = player.newSession();
    await Promise.race([this.#running?.sessions.acceptAs(session, { name }), session.idle()]);
    if (BUILDERS.includes(name)) await this.turn(() => setRole(this.character(name), "admin"));
    await this.settle();
  }

  async type(name: string, line: string): Promise<string> {
    const player = this.#players.get(name);
    if (!player) throw new Error(`${name} has never logged in.`);
    return player.type(line);
  }

  async turn<T>(work: () => T): Promise<T> {
    const result = await this.#open.runner.turn(work);
    await this.settle();
    return result;
  }

  /** Shows `look` a world that has every made area in memory, in a turn that is taken back. So those that were out stay out. */
  async peek<T>(look: (world: World) => T): Promise<T> {
    let seen: T | undefined;
    const trial = (): never => {
      loadUnseen(this.world, this.store.rows);
      seen = look(this.world);
      throw new TakenBack();
    };
    await this.turn(trial).catch((error: unknown) => {
      if (!(error instanceof TakenBack)) throw error;
    });
    return seen as T;
  }

  async sweep(): Promise<void> {
    this.#open.ticker.sweep();
    await this.settle();
  }

  async tick(): Promise<void> {
    this.#now += 1000;
    await this.#open.ticker.tick();
    await this.settle();
  }

  async settle(): Promise<void> {
    await this.#running?.open.runner.idle();
    if (this.#errors.length > 0) throw this.#errors.shift();
  }

  examine(model: Model): Promise<void> {
    return checkWithDoctor(this.#options(model), this.store);
  }

  /** The last line says only whether it was a plan. */
  async #reload(isPlan: boolean): Promise<Report> {
    const { applied, lines } = await this.#open.reload({ isPlan });
    return { applied, lines: applied ? lines.slice(0, -1) : lines };
  }

  /** The old server is idle meanwhile, so after a refusal it goes on, as if it had been started again. */
  async #start(model: Model, isPlan: boolean): Promise<Report> {
    const lines: string[] = [];
    const { store, ...rest } = this.#options(model);
    const options = { ...rest, report: (line: string) => lines.push(line) };
    this.#now += 1000;
    try {
      if (isPlan) (await openCopy(store, options)).runner.halt();
      else await this.#takeOver(await openGame({ ...options, store }));
      return { applied: true, lines };
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      return { applied: false, lines: error.message.split("\n") };
    }
  }

  async #takeOver(open: OpenGame): Promise<void> {
    this.#running?.open.runner.halt();
    this.#running = { open, sessions: new Sessions(open) };
    open.ticker.prepare();
    await this.settle();
    for (const name of this.#players.keys()) if (this.isOnline(name)) await this.logIn(name);
  }

  #options({ code }: Model): OpenOptions {
    // A charge for time would make a seed depend on the speed of its machine.
    const limits = { ...DEFAULT_LIMITS, idleUnloadSeconds: 0, workMsPerSecond: Infinity };
    return {
      ...{ game: gameOf(code, this.unloader.module), store: this.store, seed: this.#seed, limits },
      scanFiles: async () => fileSetOf("world", this.#onDisk),
      clock: { now: () => this.#now },
      log: {
        ...silentLog,
        error: (fields) => this.#errors.push("err" in fields ? fields.err : fields),
      },
    };
  }
}
