import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { Cell } from "./cell.ts";
import type { Journal } from "./journal.ts";

/** The world's only source of chance. It is seeded, saved, and rolled back with its turn. Not for secrets. */
export class Random {
  readonly #generator: Cell<RandomGenerator>;
  #fixed: number | undefined;

  /** @internal */
  constructor(journal: Journal, seed: number, state?: readonly number[]) {
    this.#generator = new Cell(journal, state ? xoroshiro128plusFromState(state) : mixed(seed));
  }

  /** Draws a number from 0 up to but not including 1. */
  fraction(): number {
    return this.#fixed ?? uniformFloat64(this.#advance());
  }

  /** Draws a whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  /** Is true this many times in a hundred. */
  chance(percent: number): boolean {
    return this.fraction() * 100 < percent;
  }

  /** Draws one of the choices, or undefined if there are none. */
  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.integer(0, choices.length - 1)];
  }

  /** @internal */
  bytes(count: number): Uint8Array {
    const generator = this.#advance();
    return Uint8Array.from({ length: count }, () => uniformInt(generator, 0, 255));
  }

  /** @internal Lets a test decide every draw. Ids stay random. */
  fix(fraction: number | undefined): void {
    this.#fixed = fraction;
  }

  /** @internal */
  get state(): readonly number[] {
    return this.#generator.value.getState();
  }

  /** @internal @returns a way to have the dice fall again as they will from now on. */
  bookmark(): () => void {
    const generator = this.#generator.value;
    return () => {
      this.#generator.value = generator;
    };
  }

  #advance(): RandomGenerator {
    this.#generator.value = this.#generator.value.clone();
    return this.#generator.value;
  }
}

/** Small seeds start out alike; a jump sets them apart. */
function mixed(seed: number): RandomGenerator {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return generator;
}
