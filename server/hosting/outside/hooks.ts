import type { OutsideContext } from "../../engine/core/outside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Module } from "../../engine/modules/module.ts";
import type { Limits } from "../limits/limits.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { Stopping } from "./in-flight.ts";
import type { OutsideTurns } from "./outside-turns.ts";
import { OutOfTime, waitAtMost, withinSeconds } from "./time-limit.ts";

/** Runs modules' `onStart` in their order, and their `onStop` in the reverse. */
export class Hooks {
  readonly #modules: readonly Module[];
  readonly #runner: TurnRunner;
  readonly #turns: OutsideTurns;
  readonly #limits: Limits;
  /** Only these are stopped, since a stop hook undoes what its start hook did. */
  readonly #started: Module[] = [];
  /** Its signal tells what a start hook has left running that the server stops. */
  readonly #life = new AbortController();

  constructor(modules: readonly Module[], turns: OutsideTurns, limits: Limits) {
    for (const module of modules) checkHooks(module);
    this.#modules = modules;
    this.#runner = turns.runner;
    this.#turns = turns;
    this.#limits = limits;
  }

  async start(): Promise<void> {
    const context = this.#context(this.#life.signal);
    for (const module of this.#modules) {
      if (module.onStart) {
        const hook = (): unknown => module.onStart?.(context);
        await withinSeconds(this.#limits.startHookSeconds, this.#life, hook).catch(failStart);
      }
      this.#started.push(module);
    }
  }

  /** A hook that takes more than its share of the time goes on, but no longer keeps the next from beginning. */
  async stop(): Promise<void> {
    this.halt();
    const seconds = this.#limits.stopHookSeconds;
    const modules = this.#started.splice(0).filter(({ onStop }) => onStop);
    if (modules.length === 0) return;
    const controller = new AbortController();
    const context = this.#context(controller.signal);
    const runAll = async (): Promise<void> => {
      const begun: Promise<void>[] = [];
      for (const module of modules.reverse()) {
        begun.push(this.#stopOne(module, context));
        await waitAtMost(seconds / modules.length, begun.slice(-1));
      }
      await Promise.all(begun);
    };
    await withinSeconds(seconds, controller, runAll).catch((err: unknown) =>
      this.#runner.world.log.error(
        { err },
        "A module's `onStop` was cut off. Make it quicker, or raise the limit `stopHookSeconds`",
      ),
    );
  }

  halt(): void {
    this.#life.abort(new Stopping());
  }

  async #stopOne(module: Module, context: OutsideContext): Promise<void> {
    try {
      await module.onStop?.(context);
    } catch (err) {
      if (!context.signal.aborted) context.world.log.error({ err }, "A module's `onStop` failed");
    }
  }

  #context(signal: AbortSignal): OutsideContext {
    const { outside, world } = this.#runner;
    return { ...outside, world, signal, turn: this.#turns.newLine() };
  }
}

export function checkHooks(module: Module): void {
  for (const key of ["onStart", "onStop"] as const) {
    if (module[key] === undefined || typeof module[key] === "function") continue;
    const cure = `Write \`async ${key}({ turn, world }) {}\`.`;
    throw new SetupError("BAD_HOOK", `A module's \`${key}\` is not a function.`, cure);
  }
}

function failStart(cause: unknown): never {
  const isLate = cause instanceof OutOfTime;
  const reason =
    cause instanceof Error && !isLate ? cause.stack : String(Object(cause).message ?? cause);
  const error = new SetupError(
    "START_HOOK",
    `The game did not start, because a module's \`onStart\` failed: ${reason}`,
    isLate
      ? "Leave slow work to a job, or raise the limit `startHookSeconds`."
      : "\nMend that, or catch the error in the hook if the game can do without.",
  );
  throw Object.assign(error, { cause });
}
