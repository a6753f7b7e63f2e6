import type { StyledSpan } from "hearthwild/protocol";

/** A map in characters. */
export interface Drawing {
  /** From north to south, with a span for each character. */
  readonly rows: readonly (readonly StyledSpan[])[];
  /** What each symbol in it stands for. */
  readonly legend: ReadonlyMap<string, StyledSpan>;
}

export const YOU: StyledSpan = { text: "@", style: "player" };
export const BLANK: StyledSpan = { text: " " };
