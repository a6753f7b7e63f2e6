import type { MarkView, StyledSpan } from "hearthwild/protocol";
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
  named: "a way that has a name",
  undrawn: "<muted>Not drawn, from here:</muted> {exits}.",
  settlement: "settlement",
  landmark: "landmark",
  here: "You are here: {room}.",
  hereIn: "You are here: {room}. The land is {terrain}.",
  way: "{direction}: {sights}.",
  andThen: "{first}, then {rest}",
  door: "{door} ({state})",
  stretch: "{steps, plural, one {# step} other {# steps}} of {terrain}",
  barrier: "{terrain}, which cannot be crossed",
  edge: "the edge of {area}",
  noWay: "no way through",
  leg: "{steps} {direction}",
  place: "{place}: {way}.",
  nearby: "Also near:",
  gate: "A way into {area}",
  nearestLandmark: "A landmark",
  nearestTerrain: "The nearest {terrain}",
  mark: "{label}, at {room}: {way}.",
  markOverland: "{label}, at {room}: {way}, as the crow flies.",
  markHere: "{label}: here.",
  markAfar: "{label}, at {room}: some way off, in {area}.",
});

export const YOU: StyledSpan = { text: "@", style: "player" };
export const MARK_SYMBOLS: Readonly<Record<MarkView["icon"], StyledSpan>> = {
  home: { text: "H", style: "good" },
  grave: { text: "+", style: "bad" },
  tent: { text: "C", style: "good" },
  flag: { text: "!", style: "warning" },
};
export const BLANK: StyledSpan = { text: " " };
