import type { World } from "hearthwild";
import { fileSetOf } from "../../../server/content/file-set.ts";
import type { Source } from "../../../server/content/read-sources.ts";
import type { Changes } from "../../../server/engine/core/store.ts";
import { DEFAULT_LIMITS } from "../../../server/hosting/limits/limits.ts";
import { Cache } from "../../../server/hosting/opening/cache/world-cache.ts";
import {
  type OpenGame,
  type OpenOptions,
  openGame,
} from "../../../server/hosting/opening/open-game.ts";
import { Sessions } from "../../../server/hosting/sessions/sessions.ts";
import { silentLog } from "../../../server/storage/test-support/databases.ts";
import type { Archive } from "./archive.ts";
import { FickleStore } from "./fickle-store.ts";
import { gameWith, LIMITS } from "./game.ts";
import { Mischief, truce } from "./mischief.ts";
import { portraitsOf } from "./portrait.ts";
import { checkReopened, checkWithDoctor } from "./reopen.ts";
import type { Unloader } from "./unloader.ts";
import { Witness } from "./witness.ts";

/** It waits for no clock. As on a live server, a tick does not wait for a load. */
const PACE = { commitSpacingMs: 0, sliceMs: Number.POSITIVE_INFINITY };

/** What outlives a server's process. */
export interface Surroundings {
  readonly seed: number;
  readonly archive: Archive;
  readonly unloader: Unloader;
  /** The game's faulty handler is replaced by a sound one. */
  readonly isTruce: boolean;
  now(): number;
  files(): readonly Source[];
  /** Whether to check this commit the slow way too, by opening a second world on it. */
  shouldReopen(): boolean;
  onFault(fault: unknown): void;
  onTold(text: string): void;
}

/** One life of the server, from its start to its crash, with no real time and no I/O. */
export class SimulatedServer {
  readonly store: FickleStore;
  /** Retries and watchdogs that wait to be rung. */
  readonly alarms = new Set<() => void>();
  readonly witnesses = new Map<string, Witness>();
  running: { readonly open: OpenGame; readonly sessions: Sessions } | undefined;
  hasFailedToStart = false;
  readonly #around: Surroundings;
  readonly #options: OpenOptions;
  #world: World | undefined;
  #hasCrashed = false;

  constructor(around: Surroundings) {
    this.#around = around;
    this.store = new FickleStore(around.archive.disk, (changes) => this.#receive(changes));
    this.#options = {
      game: gameWith(),
      store: this.store,
      scanFiles: async () => fileSetOf("world", around.files()),
      seed: around.seed,
      tickMs: 1000,
      clock: around,
      setAlarm: (_milliseconds, ring) => {
        this.alarms.add(ring);
        return () => this.alarms.delete(ring);
      },
      limits: { ...DEFAULT_LIMITS, ...LIMITS },
      isAdminToken: () => false,
      log: { ...silentLog, error: (fields) => this.#blame("err" in fields ? fields.err : fields) },
      report: () => undefined,
    };
    // The first commit is made before `openGame` returns, so the world is caught as it asks for its cache.
    const catchWorld = {
      service: Cache,
      create: (world: World) => {
        this.#world = world;
        return Cache.create(world);
      },
    };
    const game = gameWith(
      around.unloader.module,
      { provides: [catchWorld] },
      around.isTruce ? truce : {},
    );
    openGame({ ...this.#options, game, pace: PACE }).then(
      (open) => {
        this.running = { open, sessions: new Sessions(open) };
      },
      (error: unknown) => {
        this.hasFailedToStart = true;
        this.#blame(error);
      },
    );
  }

  logIn(name: string): void {
    const witness = new Witness(
      this.#around.archive,
      (fault) => this.#blame(fault),
      (text) => this.#hasCrashed || this.#around.onTold(text),
    );
    this.witnesses.set(name, witness);
    this.running?.sessions.acceptAs(witness, { name }).catch((error: unknown) => {
      witness.disconnect();
      this.#blame(error);
    });
  }

  reload(): void {
    this.running?.open.reload().catch((error: unknown) => this.#blame(error));
  }

  /** Whatever it still does is seen by nobody. */
  crash(): void {
    this.#hasCrashed = true;
  }

  #receive(changes: Changes): () => Promise<void> {
    const { archive } = this.#around;
    if (this.#hasCrashed || !this.#world) return async () => undefined;
    const land = archive.receive(changes, this.#world);
    if (!this.#around.shouldReopen()) return land;
    const portraits = portraitsOf(this.#world);
    return async () => {
      await land();
      await checkReopened(this.#options, archive.disk, portraits);
      await checkWithDoctor(this.#options, archive.disk);
    };
  }

  #blame(error: unknown): void {
    if (!this.#hasCrashed && !(error instanceof Mischief)) this.#around.onFault(error);
  }
}
