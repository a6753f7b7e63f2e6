import { Modules } from "../../engine/modules/rules.ts";
import type { Limits } from "../limits/limits.ts";
import { type SetAlarm, systemAlarm } from "../turns/storage-link.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { Hooks } from "./hooks.ts";
import { JobQueue } from "./job-queue.ts";
import { OutsideTurns } from "./outside-turns.ts";
import { Routes } from "./routes.ts";
import { waitAtMost } from "./time-limit.ts";

/** How long a stop waits for the requests and jobs that are under way. */
const DRAIN_SECONDS = 2;
/** And then for turns that were asked for, and not awaited. */
const LAST_TURNS_SECONDS = 1;

/**
 * A game's hooks, routes and jobs. Making it checks them. None runs until `start`, which a tool
 * that only reads the world never calls.
 */
export class OutsideWork {
  readonly turns: OutsideTurns;
  readonly routes: Routes;
  readonly jobs: JobQueue;
  readonly #hooks: Hooks;
  #starting: Promise<void> | undefined;

  constructor(runner: TurnRunner, limits: Limits, setJobAlarm: SetAlarm = systemAlarm) {
    const modules = runner.world.use(Modules);
    this.turns = new OutsideTurns(runner);
    this.routes = new Routes(modules, this.turns, limits);
    this.jobs = new JobQueue(modules, this.turns, setJobAlarm);
    this.#hooks = new Hooks(modules, this.turns, limits);
  }

  /** Jobs come last, since they may need what a hook sets up. */
  start(): Promise<void> {
    this.#starting ??= this.#hooks.start().then(() => this.jobs.start());
    return this.#starting;
  }

  /** Call it while turns can still run. It takes a bounded time, and never rejects. */
  async stop(): Promise<void> {
    await Promise.all([this.routes.stop(DRAIN_SECONDS), this.jobs.stop(DRAIN_SECONDS)]);
    await this.#hooks.stop();
    await waitAtMost(LAST_TURNS_SECONDS, this.turns.waiting);
  }

  /** Ends all as a crash would, for a test whose process lives on. */
  halt(): void {
    void this.routes.stop(0);
    void this.jobs.stop(0);
    this.#hooks.halt();
  }
}
