import type { Message } from "../words/phrase.ts";
import { Cell } from "./cell.ts";
import type { EventType, RequestType } from "./events.ts";
import { Groups } from "./groups.ts";
import { asReason } from "./reasons.ts";
import { synchronous } from "./synchronous.ts";
import type { Thing } from "./thing.ts";
import { hearersOn } from "./whole-thing.ts";
import type { World } from "./world.ts";

export type AnyEventType = EventType<unknown>;
export type Listener = (event: never) => void;

interface Subscription {
  readonly type: AnyEventType;
  readonly listener: Listener;
}

/** Watches events on their way. It must change nothing that is saved. */
export interface Tracer {
  sent(type: AnyEventType, payload: object, audience: readonly Thing[]): void;
  /** `what` is what has run on the Thing, or how a request to it ended. */
  note(thing: Thing, what: string): void;
}

const NONE: readonly never[] = [];
const NEVER_STOPPED = (): boolean => false;

/** Sends events to any list of Things. Each hears in turn, and then the modules' listeners do. */
export class EventBus {
  readonly #world: World;
  readonly #everywhere: ReadonlyMap<AnyEventType, readonly Listener[]>;
  readonly #subscriptions: Groups<Thing, Subscription>;
  /** The types that any Thing might handle. For the others, a crowded room need not be walked. */
  readonly #heeded: Set<AnyEventType>;
  /** @internal */
  readonly tracer: Cell<Tracer | undefined>;

  /** @internal */
  constructor(world: World) {
    const { journal, rules } = world;
    const { listeners, behaviors } = rules;
    this.#world = world;
    this.tracer = new Cell<Tracer | undefined>(journal, undefined);
    this.#subscriptions = new Groups(journal);
    this.#everywhere = listeners;
    this.#heeded = new Set(
      [...behaviors.values()].flatMap(({ listeners }) => [...listeners.keys()]),
    );
  }

  /**
   * Tells each Thing of the audience, in order.
   *
   * @example
   * ```ts
   * world.events.publish(Taken, { actor, item: thing }, [thing, actor]);
   * ```
   */
  publish<Payload>(
    type: EventType<Payload>,
    event: NoInfer<Payload>,
    audience: readonly Thing[],
  ): void {
    this.#deliver(type, event, audience, NEVER_STOPPED);
  }

  /** Asks each Thing of the audience, until one cancels. @returns the reason, if one did. */
  request<Payload>(
    type: RequestType<Payload>,
    payload: NoInfer<Payload>,
    audience: readonly Thing[],
  ): string | undefined {
    let refusal: string | undefined;
    const cancel = (reason: Message): void => {
      refusal ??= asReason(this.#world, reason);
    };
    // V8 makes a new hidden class each time that a key is added after a spread.
    const request = Object.assign({}, payload, { cancel });
    this.#deliver(type, request, audience, () => refusal !== undefined);
    if (refusal !== undefined && audience[0])
      this.tracer.value?.note(audience[0], `${type.name} was refused: ${refusal}`);
    return refusal;
  }

  /** @internal Could anything hear it? If not, its audience need not be worked out. */
  isHeard(type: AnyEventType): boolean {
    return this.#heeded.has(type) || this.#everywhere.has(type);
  }

  /** @internal Hears what reaches one Thing. Subscriptions are not stored. @returns how to unsubscribe. */
  subscribe<Payload>(
    thing: Thing,
    type: EventType<Payload>,
    listener: (event: Payload) => void,
  ): () => void {
    const subscription = { type, listener };
    this.#heeded.add(type);
    this.#subscriptions.add(thing, subscription);
    return () => this.#subscriptions.remove(thing, subscription);
  }

  /** @internal */
  forget(thing: Thing): void {
    this.#subscriptions.clear(thing);
  }

  #deliver(
    type: AnyEventType,
    payload: unknown,
    audience: readonly Thing[],
    stopped: () => boolean,
  ): void {
    const { agency } = this.#world;
    const { current, sender } = agency;
    agency.sender = current;
    try {
      this.#tellEach(type, payload, audience, stopped);
    } finally {
      agency.current = current;
      agency.sender = sender;
    }
  }

  #tellEach(
    type: AnyEventType,
    payload: unknown,
    audience: readonly Thing[],
    stopped: () => boolean,
  ): void {
    const { agency } = this.#world;
    // Listeners are filed under the type that they were declared for, so the payload fits.
    const event = payload as never;
    this.tracer.value?.sent(type, event, audience);
    for (const thing of this.#heeded.has(type) ? audience : NONE) {
      agency.current = thing;
      for (const behavior of hearersOn(thing, type)) {
        const listeners = behavior.type.listeners.get(type);
        if (!listeners) continue;
        for (const listener of listeners) {
          if (!behavior.isAttached) continue;
          this.tracer.value?.note(thing, `behavior ${behavior.type.name} on ${thing.name}`);
          synchronous(listener(behavior as never, event));
          if (stopped()) return;
        }
      }
      for (const subscription of this.#subscriptions.get(thing)) {
        if (subscription.type === type) synchronous(subscription.listener(event));
        if (stopped()) return;
      }
    }
    agency.current = "rules";
    for (const listener of this.#everywhere.get(type) ?? NONE) {
      synchronous(listener(event));
      if (stopped()) return;
    }
  }
}
