import type { StyledSpan } from "hearthwild/protocol";
import { defineSentences } from "../../engine/words/sentences.ts";

/** A map in characters. */
export interface Drawing {
  /** From north to south, with a span for each character. */
  readonly rows: readonly (readonly StyledSpan[])[];
  /** What each symbol in it stands for. */
  readonly legend: ReadonlyMap<string, StyledSpan>;
}

export const mapSays = defineSentences("map", {
  key: "<muted>Key:</muted> {symbols}.",
  unseen: "You can't make out where you are.",
  you: "you",
  up: "a way up",
  down: "a way down",
  upAndDown: "ways up and down",
  settlement: "settlement",
  landmark: "landmark",
});

export const YOU: StyledSpan = { text: "@", style: "player" };
export const BLANK: StyledSpan = { text: " " };
