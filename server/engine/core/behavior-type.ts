import { z } from "zod";
import type { Behavior } from "./behavior.ts";
import type { AnyEventType } from "./event-bus.ts";
import type { EventType } from "./events.ts";
import type { DeepReadonly, JsonObject } from "./json.ts";
import { SetupError } from "./setup-error.ts";

export type Shape = Readonly<Record<string, z.ZodType>>;
export type StateOf<S extends Shape> = DeepReadonly<z.output<z.ZodObject<S>>>;
export type StateInput<S extends Shape> = DeepReadonly<z.input<z.ZodObject<S>>>;

type Hook<S extends Shape> = (self: Behavior<S>) => void;

// Taken from a method, so that a step may say which shape it expects: `(old: { rings: number }) => …`.
type Upgrade = { step(old: JsonObject): JsonObject }["step"];

export interface BehaviorDefinition<S extends Shape> {
  /** Stored with the state and written in world files, so it must never change. */
  readonly name: string;
  /** One line for builders, shown by editors. */
  readonly summary?: string;
  /** The fields that are saved. They must be plain JSON. */
  readonly state?: S;
  /** Step N turns the stored state of version N into that of version N + 1. With no steps, the version is 1. */
  readonly upgrades?: readonly Upgrade[];
  /** Keeps these fields, or with `true` the whole behavior, away from world files and builders. */
  readonly internal?: true | readonly (keyof NoInfer<S> & string)[];
  /** Lets `world.all(type)` list the loaded instances. */
  readonly indexed?: boolean;
  /** Its Thing and all inside it are loaded when needed, and leave memory when idle. */
  readonly onDemand?: boolean;
  /** Leaving a draft area puts a character's behaviors back as they were on the way in, unless they have this. */
  readonly keptFromDrafts?: boolean;
  /** Declares which events it handles when they reach its Thing. */
  readonly listen?: (
    on: <Payload>(
      type: EventType<Payload>,
      handler: (self: Behavior<S>, event: Payload) => void,
    ) => void,
  ) => void;
  /** Runs when it is added and on every load. It may subscribe, but must change no saved state. */
  readonly attached?: Hook<S>;
  /** Runs when it is removed, and when its Thing is destroyed or leaves memory. */
  readonly detached?: Hook<S>;
  /** Runs once, after `attached`, when its Thing is made or code adds it. */
  readonly created?: Hook<S>;
  /** Runs after `update` has changed the state. */
  readonly updated?: Hook<S>;
  /** Runs as a turn of its own each tick, while a player is in the area. */
  readonly tick?: Hook<S>;
  /** What `self.schedule(name, ticks)` fires. Timers are saved, and fire whether or not a player is near. */
  readonly timers?: Readonly<Record<string, Hook<S>>>;
}

type AnyHook = (self: never) => void;
type AnyHandler = (self: never, event: never) => void;

/** What `defineBehavior` returns. On a Thing, each instance of it is a `Behavior`. */
export interface BehaviorType<S extends Shape = Shape> {
  readonly name: string;
  readonly summary: string | undefined;
  /** @internal */
  readonly version: number;
  readonly schema: z.ZodObject<S, z.core.$strict>;
  /** @internal */
  readonly options: Pick<
    BehaviorDefinition<Shape>,
    "upgrades" | "internal" | "indexed" | "onDemand" | "keptFromDrafts"
  >;
  /** @internal */
  readonly hooks: Readonly<
    Partial<Record<"attached" | "detached" | "created" | "updated" | "tick", AnyHook>>
  >;
  /** @internal */
  readonly timers: Readonly<Record<string, AnyHook>>;
  /** @internal */
  readonly handlers: ReadonlyMap<AnyEventType, readonly AnyHandler[]>;
}

/** Name the result in a module's `behaviors`. */
export function defineBehavior<S extends Shape = Record<never, never>>(
  definition: BehaviorDefinition<S>,
): BehaviorType<S> {
  const handlers = new Map<AnyEventType, AnyHandler[]>();
  definition.listen?.((type, handler) => {
    handlers.set(type, [...(handlers.get(type) ?? []), handler]);
  });
  return {
    name: definition.name,
    summary: definition.summary,
    version: (definition.upgrades?.length ?? 0) + 1,
    schema: schemaOfFields(definition.name, definition.state) as BehaviorType<S>["schema"],
    options: definition,
    hooks: definition,
    timers: definition.timers ?? {},
    handlers,
  };
}

/** @internal */
export function schemaOfFields(owner: string, fields: Shape = {}): z.ZodObject {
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
