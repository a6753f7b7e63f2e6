import type { AskEvent } from "hearthwild/protocol";
import type { Collection } from "./records.ts";
import type { Message } from "./session.ts";
import type { RecordQuery } from "./store.ts";

/** What slow work can do between turns. The world moves on at each `await`. */
export interface Outside {
  /** Runs a turn, loading whatever it needs, and resolves once that turn is saved. */
  turn<T>(work: () => T): Promise<T>;
  /** Reads some of a collection's records from storage, after all earlier turns are saved. */
  listRecords<Value>(
    collection: Collection<Value>,
    query?: RecordQuery,
  ): Promise<Map<string, Value>>;
}

/** What `dialog.ask` takes: a `field` that names the question, and the `label` that is shown. */
export type Question = Omit<AskEvent, "type">;

/** A conversation with one player, whose other lines wait behind it. */
export interface Dialog extends Outside {
  /**
   * Asks, and waits for the answer. With `choices`, asks until one is picked and returns it as it
   * was listed.
   *
   * @example
   * ```ts
   * const calling = await dialog.ask({ field: "calling", label: "Your calling?", choices: ["bard", "thief"] });
   * await dialog.turn(() => setFlag(actor, `calling=${calling}`));
   * ```
   */
  ask(question: Question): Promise<string>;
  /** Shows the player a paragraph, with no need for a turn. */
  say(message: Message, channel?: string): void;
}
