import type { AskEvent } from "hearthwild/protocol";
import type { Message } from "../words/phrase.ts";
import type { Collection } from "./records.ts";
import type { RecordQuery } from "./store.ts";
import type { World } from "./world.ts";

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
export type Question = Omit<AskEvent, "type" | "label" | "token"> & {
  readonly label: Message;
  /** The answer keeps the spaces that it starts with, as a line of code should. */
  readonly keepsIndent?: boolean;
};

/** A conversation with one player, whose other lines wait behind it. */
export interface Dialog extends Outside {
  /**
   * Asks, and waits for the answer. With `choices`, asks until one is picked and returns it as it
   * was listed. It throws `Cancelled` if the player cancels.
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

/** What routes, jobs and hooks are given. They may read `world` at any time, and change it only in a `turn`. */
export interface OutsideContext extends Outside {
  readonly world: World;
  /** Runs a turn, and resolves once it is saved. Turns that are asked for at once run in that order. */
  turn<T>(work: (world: World) => T): Promise<T>;
  /** Aborts when the work is out of time, or the server stops. Pass it on to `fetch` and the like. */
  readonly signal: AbortSignal;
}

/** A module's `onStart` or `onStop`. The server waits for what it returns. */
export type Hook = (context: OutsideContext) => unknown;

/** What a route is given beside its request. */
export interface RouteContext extends OutsideContext {
  /** What stood in the path for each `:name` of the route's key, decoded. */
  readonly params: Readonly<Record<string, string>>;
  /** The caller's address, as the limits count it. */
  readonly address: string;
}

/** Answers an HTTP request. A module's `routes` lists it under a key such as `GET /guild/:name`. */
export type Route = (request: Request, context: RouteContext) => Response | Promise<Response>;
