import type { Shape } from "./grid-world.ts";
import type { DatabaseKind } from "./scratch.ts";
import type { Stock } from "./stock.ts";

/** What a group of measurements is given. */
export interface Setting {
  readonly stock: Stock;
  readonly database: DatabaseKind;
  /** From the smallest up. The base is among them. */
  readonly shapes: readonly Shape[];
  /** How many samples make a median. */
  readonly runs: number;
}
