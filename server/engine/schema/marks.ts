import { z } from "zod";

/** What is wrong with something that a person wrote. */
export interface Fault {
  /** Its cure is one for a world file. */
  readonly message: string;
  /** For whoever has another cure to offer: which fault it is, and the message without its cure. */
  readonly cause?: {
    readonly code: string;
    readonly text: string;
    /** The field that is left out, if that is the fault. */
    readonly field?: readonly string[];
  };
}

/** The full key that a reference stands for, or why it stands for none. */
export type Resolution = { readonly id: string } | Fault;

/** A mistake in some code. Its lines are counted from 1. */
export interface CodeFault {
  readonly line: number;
  readonly message: string;
}

export interface Mark {
  /** The text names a definition of this type, by a key that is local to the area or by `area/key`. */
  readonly refersTo?: string;
  /** The text is a key of this field of its own definition. */
  readonly entryOf?: string;
  /** The kind will be made, so it cannot be abstract. */
  readonly concrete?: boolean;
  /** What it names can act anywhere, so a builder may name only one of an area that they may edit. */
  readonly farReaching?: boolean;
  /** Only a game's code can define one. */
  readonly inCode?: boolean;
  /** Reads what will do in place of a key, such as coordinates for a room. Undefined means that it is a key. */
  readonly otherwise?: (
    written: string,
    defines: (type: string) => boolean,
  ) => Resolution | undefined;
  /** The map's keys are attributes, and its values must fit their declarations. */
  readonly holdsAttributes?: boolean;
  /** The map's keys are attributes, and its values are to be compared with theirs. */
  readonly testsAttributes?: boolean;
  /** The most characters that a builder may give the text. A file that has more gets a warning, so that its world still opens. */
  readonly longest?: number;
  /** What may stand in braces in the text, to be filled in. */
  readonly placeholders?: readonly string[];
  /** The kind is of no use here without this attribute. `otherwise` says what comes of that. */
  readonly needs?: { readonly attribute: string; readonly otherwise: string };
  /** The map's keys are behaviors, and its values are their fields. */
  readonly holdsBehaviors?: boolean;
  /** The list holds bindings. These are the events that they can be for, each with its summary. */
  readonly events?: Readonly<Record<string, string>>;
  /** The text is a number and a unit, such as `30s`. */
  readonly isDuration?: boolean;
  /** What each place in the list is called, in an editor. */
  readonly slotNames?: readonly string[];
  /** The server sets it, so editors do not offer it. */
  readonly isServers?: boolean;
  /** The text is code, and this finds its first mistake. */
  readonly syntax?: (code: string) => CodeFault | undefined;
  /** The field is filled in with the area that it is written in, whatever was written. */
  readonly isHome?: boolean;
  /** Of a key that the map lacks on purpose, says why. */
  readonly withheld?: (name: string, isCode: boolean) => string | undefined;
}

/** What the checker knows of a schema beyond its shape. */
export const marks = z.registry<Mark>();

/**
 * In a world file, the name of another definition. It is checked, and reaches code as a full key.
 * If that can act anywhere, as a script can, say `farReaching`: a builder may then name only one of an area that they may edit.
 */
export function reference(
  type: string,
  { concrete = false, inCode = false, farReaching = false } = {},
): z.ZodString {
  return z.string().register(marks, { refersTo: type, concrete, inCode, farReaching });
}

/** The schema of a kind's name, for one that will be made and so cannot be abstract. */
export const kindToMake = reference("kind", { concrete: true });
/**
 * Like `kindToMake`, but authors are warned of a kind whose `attribute` is missing or 0.
 *
 * @example
 * ```ts
 * const ware = kindToMakeWith("value", "so the shop does not sell it");
 * ```
 */
export function kindToMakeWith(attribute: string, otherwise: string): z.ZodString {
  const needs = { attribute, otherwise };
  return z.string().register(marks, { refersTo: "kind", concrete: true, needs });
}

/** The schema of a kind's name, for one to compare Things with. It may be abstract. */
export const kindToMatch = reference("kind");
/** The schema of an authored room's key. It is checked, and reaches code as `area/key`. */
export const roomReference = reference("room");
export const key = z
  .string()
  .max(100)
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u,
    "A key is made of letters, digits, '-', '_' and '.', with no spaces",
  );

/** In characters. */
export const LONGEST = { name: 200, sentence: 1000, text: 10_000 } as const;

/** The schema of words that players read. `check` warns of more than `longest` characters, and of braces around anything but the `placeholders`. */
export function wording(
  longest: number,
  placeholders: readonly string[] = [],
  text = z.string(),
): z.ZodString {
  return text.register(marks, { longest, placeholders });
}

/** The schema of the name of an entry in one of the same definition's fields, such as a node of a conversation. The editor offers those names. */
export function entryOf(field: string): z.ZodString {
  return z.string().register(marks, { entryOf: field });
}

/** The schema of `was`. */
export const formerKeys = oneOrMany(
  z
    .string()
    .regex(
      /^([^\s/#>:]+\/)?[^\s/#>:]+$/,
      "Write the old key, or area/key if it was in another area",
    ),
)
  .optional()
  .describe("Its old key. All that was stored or built under that follows the rename");

/** The schema of one value, or of a list of at least `fewest`. Read it with `asList`. */
export function oneOrMany<T extends z.ZodType>(
  schema: T,
  fewest = 0,
): z.ZodUnion<[T, z.ZodArray<T>]> {
  const many = z.array(schema);
  return z.union([schema, fewest > 0 ? many.min(fewest) : many]);
}

/** What a field of `oneOrMany` holds, which is an empty list if it was left out. */
export function asList<T>(value: T | readonly T[] | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value as T];
}
