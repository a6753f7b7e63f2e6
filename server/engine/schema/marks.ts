import ms, { type StringValue } from "ms";
import { z } from "zod";

export interface Mark {
  /** The text names a definition of this type, by a key that is local to the area or by `area/key`. */
  readonly refersTo?: string;
  /** The kind will be made, so it cannot be abstract. */
  readonly concrete?: boolean;
  /** Only a game's code can define one. */
  readonly inCode?: boolean;
  /** Coordinates on the frontier will do as well. */
  readonly orCoordinates?: boolean;
  /** The map's keys are attributes, and its values must fit their declarations. */
  readonly holdsAttributes?: boolean;
  /** Of a key that the map lacks on purpose, says why. */
  readonly withheld?: (name: string, isCode: boolean) => string | undefined;
}

/** What the checker knows of a schema beyond its shape. */
export const marks = z.registry<Mark>();

/** In a world file, the name of another definition. It is checked, and reaches code as a full key. */
export function reference(type: string, { concrete = false, inCode = false } = {}): z.ZodString {
  return z.string().register(marks, { refersTo: type, concrete, inCode });
}

/** A kind that something will be made of. */
export const kindToMake = reference("kind", { concrete: true });
/** A kind to compare Things with. It may be abstract. */
export const kindToMatch = reference("kind");
/** The schema of an authored room's key. It is checked, and reaches code as `area/key`. */
export const roomReference = reference("room");
/** Somewhere to go: an authored room, or a place on the frontier such as "12,-7". */
export const destination = z.string().register(marks, { refersTo: "room", orCoordinates: true });

export const key = z
  .string()
  .max(100)
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u,
    "A key is made of letters, digits, '-', '_' and '.', with no spaces",
  );

/** The schema of a length of time with its unit, such as "30s" or "2h". */
export const duration = z
  .string()
  .regex(
    /^\d{1,9}(\.\d+)? ?(ms|s|sec|seconds?|m|min|minutes?|h|hours?|d|days?)$/,
    "Write a duration with its unit, such as 30s, 15m or 2h",
  );

/** Reads a `duration`. For a timer, pass the result to `world.ticksIn`. */
export function millisecondsIn(text: string): number {
  return ms(text as StringValue);
}

export function oneOrMany<T extends z.ZodType>(schema: T): z.ZodUnion<[T, z.ZodArray<T>]> {
  return z.union([schema, z.array(schema)]);
}

export function asList<T>(value: T | readonly T[] | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value as T];
}
