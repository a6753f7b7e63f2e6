import type { MarkView } from "hearthwild/protocol";
import type { Thing } from "../core/thing.ts";
import type { Message } from "../words/phrase.ts";

/**
 * Says whether a verb is worth a button beside a Thing, for whoever can see it. `soFar` is what
 * earlier modules said. It must change nothing.
 */
export type VerbFit = (thing: Thing, soFar: boolean) => boolean;

/** A room to mark on one player's map. */
export interface MapMark {
  readonly room: Thing;
  /** What is there: "Your ship". */
  readonly label: Message;
  /** By default, a flag. */
  readonly icon?: MarkView["icon"];
}
