import { Unloadable } from "../../engine/core/set-aside.ts";
import type { World } from "../../engine/core/world.ts";

/** Logs the faults of turns that nobody waits on. A thousand Things that fail alike in one tick earn one line. */
export class FaultLog {
  readonly #world: World;
  readonly #logged = new Set<string>();
  #tick = 0;

  constructor(world: World) {
    this.#world = world;
  }

  note(error: unknown, message: string): void {
    if (error instanceof Unloadable) return;
    const { tick, log } = this.#world;
    if (tick !== this.#tick) this.#logged.clear();
    this.#tick = tick;
    const fault = `${message} ${error instanceof Error ? error.stack : ""}`;
    if (this.#logged.has(fault)) return;
    this.#logged.add(fault);
    log.error({ err: error }, message);
  }
}
