import { z } from "zod";
import type { Behavior } from "./behavior.ts";
import type { AnyEventType } from "./event-bus.ts";
import type { EventType } from "./events.ts";
import type { DeepReadonly, JsonObject } from "./json.ts";
import { SetupError } from "./setup-error.ts";

/** A zod schema for each field, with no `z.object` around them: `{ lit: z.boolean() }`. */
export type FieldSchemas = Readonly<Record<string, z.ZodType>>;
/** The values of some fields as code reads them: read-only, with their defaults filled in. */
export type StateOf<S extends FieldSchemas> = DeepReadonly<z.output<z.ZodObject<S>>>;
/** The values of some fields as code gives them, where one with a default may be left out. */
export type StateInput<S extends FieldSchemas> = DeepReadonly<z.input<z.ZodObject<S>>>;

/** What `defineBehavior` takes: a behavior's name, its saved fields and its hooks. */
export interface BehaviorDefinition<S extends FieldSchemas> {
  /** Stored with the state and written in world files. To change it, give the old one as `was`. */
  readonly name: string;
  /** The name, or the names, that it had. It takes over all that was stored or built under them. */
  readonly was?: string | readonly string[];
  /** One line for builders, shown by editors. */
  readonly summary?: string;
  /** The fields that are saved. They must be plain JSON. */
  readonly state?: S;
  // The type is taken from a method, so that a step may say which shape it expects: `(old: { rings: number }) => …`.
  /** Step N turns the stored state of version N into that of version N + 1. With no steps, the version is 1. */
  readonly upgrades?: readonly { step(old: JsonObject): JsonObject }["step"][];
  /** Keeps these fields, or with `true` the whole behavior, away from world files and builders. */
  readonly internal?: true | readonly (keyof NoInfer<S> & string)[];
  /** Lets `world.all(type)` list the instances. An authored area that has one stays in memory. */
  readonly indexed?: boolean;
  /** Its Thing and all inside it are loaded when needed, and leave memory when idle. */
  readonly onDemand?: boolean;
  /** It makes sense only on a whole Thing, so `check` refuses it on a part. */
  readonly wholeOnly?: boolean;
  /** Leaving a draft area puts a character's behaviors back as they were on the way in, unless they have this. */
  readonly keptFromDrafts?: boolean;
  /** `@restore` leaves it as it is now, and makes no Thing again with it. For work that must not be done twice, such as a reward that is on its way. */
  readonly keptFromRestores?: boolean;
  /** Declares which events it handles when they reach its Thing. */
  readonly listen?: (
    on: <Payload>(
      type: EventType<Payload>,
      listener: (self: Behavior<S>, event: Payload) => void,
    ) => void,
  ) => void;
  /** Runs when it is added and on every load. It may subscribe, but must change no saved state. */
  readonly attached?: (self: Behavior<S>) => void;
  /** Runs when it is removed, and when its Thing is destroyed or leaves memory. */
  readonly detached?: (self: Behavior<S>) => void;
  /** Runs once, after `attached`, when its Thing is made or code adds it. */
  readonly created?: (self: Behavior<S>) => void;
  /** Runs after `update` or a reload has changed the state, which was `before`. */
  readonly updated?: (self: Behavior<S>, before: Behavior<S>["state"]) => void;
  /** Runs as a turn of its own each tick, while a player is in the area. */
  readonly tick?: (self: Behavior<S>) => void;
  /** What `self.schedule(name, ticks)` fires. Timers are saved, and fire whether or not a player is near. */
  readonly timers?: Readonly<Record<string, (self: Behavior<S>) => void>>;
}

type AnyHook = (self: never, before: never) => void;
type AnyListener = (self: never, event: never) => void;

/** What `defineBehavior` returns. On a Thing, each instance of it is a `Behavior`. */
export interface BehaviorType<S extends FieldSchemas = FieldSchemas> {
  readonly name: string;
  readonly summary: string | undefined;
  /** @internal */
  readonly version: number;
  /** The schema of its whole state. */
  readonly schema: z.ZodObject<S, z.core.$strict>;
  /** @internal */
  readonly options: Pick<
    BehaviorDefinition<FieldSchemas>,
    | "was"
    | "upgrades"
    | "internal"
    | "indexed"
    | "onDemand"
    | "wholeOnly"
    | "keptFromDrafts"
    | "keptFromRestores"
  >;
  /** @internal */
  readonly hooks: Readonly<
    Partial<Record<"attached" | "detached" | "created" | "updated" | "tick", AnyHook>>
  >;
  /** @internal */
  readonly timers: Readonly<Record<string, (self: never) => void>>;
  /** @internal */
  readonly listeners: ReadonlyMap<AnyEventType, readonly AnyListener[]>;
}

/**
 * Defines something that a Thing can be or do, with saved state of its own. Name the result in a
 * module's `behaviors`, and world files can give it to any Thing.
 *
 * @example
 * ```ts
 * const Lantern = defineBehavior({
 *   name: "lantern",
 *   state: { lit: z.boolean().default(false) },
 *   listen(on) {
 *     on(Examined, (self, { actor }) => actor.tell(self.state.lit ? "It glows." : "It is dark."));
 *   },
 *   timers: { gutter: (self) => self.update({ lit: false }) },
 * });
 * ```
 */
export function defineBehavior<S extends FieldSchemas = Record<never, never>>(
  definition: BehaviorDefinition<S>,
): BehaviorType<S> {
  const listeners = new Map<AnyEventType, AnyListener[]>();
  definition.listen?.((type, listener) => {
    listeners.set(type, [...(listeners.get(type) ?? []), listener]);
  });
  return {
    name: definition.name,
    summary: definition.summary,
    version: (definition.upgrades?.length ?? 0) + 1,
    schema: schemaOfFields(definition.name, definition.state) as BehaviorType<S>["schema"],
    options: definition,
    hooks: definition,
    timers: definition.timers ?? {},
    listeners,
  };
}

/** @internal */
export function schemaOfFields(owner: string, fields: FieldSchemas = {}): z.ZodObject {
  if (
    fields instanceof z.ZodType ||
    !Object.values(fields).every((field) => field instanceof z.ZodType)
  ) {
    throw new SetupError(
      "FIELDS_INVALID",
      `The fields of "${owner}" are not a plain object of schemas.`,
      "Write them as `{ count: z.int().default(0) }`, with no `z.object` around them.",
    );
  }
  return z.strictObject(fields);
}

/** @internal May world files and builders use a behavior, or this field of it? */
export function isAuthorable({ options: { internal } }: BehaviorType, field?: string): boolean {
  return internal !== true && !internal?.some((hidden) => hidden === field);
}
