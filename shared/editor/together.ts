import type { Spot } from "./values.ts";

export type WayBack = "undo" | "redo";

/** A typed command or a save, in the history that `@undo` has. */
export interface Step {
  /** No other step of this builder has it. */
  readonly id: string;
  readonly line: string;
}

export interface PastStep extends Step {
  readonly ageMs: number;
  readonly isUndone: boolean;
}

export interface TakeBack {
  readonly way: WayBack;
  /** The `id` of the step that is meant. Unless that is the next one, nothing happens. */
  readonly step: string;
  readonly option?: "anyway" | "skip";
}

export interface TakenBack {
  readonly isDone: boolean;
  /** The first field that changed in each of the first few definitions that are still there. */
  readonly changed: readonly Spot[];
  readonly removed: readonly string[];
}

export interface TogetherCalls {
  /** The builder's own steps, the latest first. */
  history(ask: object): { readonly steps: readonly PastStep[] };
  /** It fails with the code `irreversible` where `skip` would help, and `obstructed` where `anyway` would too. */
  takeBack(ask: TakeBack): TakenBack;
  /** Moves the builder's character, whom some window must be playing. */
  goTo(ask: { readonly room: string }): object;
}
