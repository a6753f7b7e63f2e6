import type { Message } from "../words/phrase.ts";
import type { Thing } from "./thing.ts";

/** Names an event and the shape of what its listeners receive. */
export interface EventType<Payload> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly payload?: Payload;
}

/** What an event's listeners receive, for a function of your own: `PayloadOf<typeof Arrived>`. */
export type PayloadOf<Type> = Type extends EventType<infer Payload> ? Payload : never;

/** Names a request. Its listeners receive the payload and `cancel`. */
export type RequestType<Payload> = EventType<
  Payload & {
    /** Stops the request at once. The reason is shown to whoever asked. */
    readonly cancel: (reason: Message) => void;
  }
> & { readonly asks?: Payload };

/**
 * Defines an event, which tells of something that has happened. Send it with `thing.publish`.
 *
 * @example
 * ```ts
 * const Rung = defineEvent<{ bell: Thing }>("rung");
 * thing.publish(Rung, { bell: thing });
 * ```
 */
export function defineEvent<Payload extends object>(name: string): EventType<Payload> {
  return { name };
}

/**
 * Defines a request, which asks before something happens. Any listener may cancel it.
 *
 * @example
 * ```ts
 * const Praying = defineRequest<{ actor: Thing }>("praying");
 * const reason = room.request(Praying, { actor }, "SelfDown");
 * if (reason !== undefined) refuse(reason);
 * ```
 */
export function defineRequest<Payload extends object>(name: string): RequestType<Payload> {
  return { name };
}

/** Subscribes to every event of a type, wherever in the world it happens. */
export type Listen = <Payload>(
  type: EventType<Payload>,
  listener: (event: Payload) => void,
) => void;

/** Who hears: the Thing alone; it and all inside it; or its parents and all inside them. */
export type Scope = "SelfOnly" | "SelfDown" | "ParentsDown";

/** Who hears what a Thing publishes, in order. */
export function audienceOf(thing: Thing, scope: Scope): Thing[] {
  if (scope === "SelfOnly") return [thing];
  return withDescendants(scope === "SelfDown" ? [thing] : thing.parents);
}

/** Breadth first, and each Thing once even if it has several parents. */
export function withDescendants(roots: readonly Thing[]): Thing[] {
  const found = [...roots];
  let shared: Set<Thing> | undefined;
  for (const thing of found) {
    for (const child of thing.children) {
      if (child.isShared) {
        shared ??= new Set(roots);
        if (shared.has(child)) continue;
        shared.add(child);
      }
      found.push(child);
    }
  }
  return found;
}
