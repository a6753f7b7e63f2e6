import type { Part } from "../core/part.ts";
import type { Thing } from "../core/thing.ts";
import { libraryOf } from "./current-library.ts";
import type { AttributeValue } from "./specs.ts";
import { Attributes } from "./value-groups.ts";

/**
 * Reads an attribute: the Thing's own value, else its kind's, else undefined.
 *
 * @example
 * ```ts
 * const isPrecious = attribute(thing, "value") !== undefined;
 * ```
 */
export function attribute(subject: Thing | Part, name: string): AttributeValue | undefined {
  return subject.read(Attributes, name);
}

/** Like `attribute`, but undefined unless the value is a number. */
export function numberAttribute(subject: Thing | Part, name: string): number | undefined {
  const value = attribute(subject, name);
  return typeof value === "number" ? value : undefined;
}

/**
 * Sets an attribute, or with `undefined` removes it. Throws, and so ends the turn, if the
 * attribute's declaration does not allow the value.
 *
 * @example
 * ```ts
 * setAttribute(thing, "value", (numberAttribute(thing, "value") ?? 0) + 10);
 * ```
 */
export function setAttribute(
  subject: Thing | Part,
  name: string,
  value: AttributeValue | undefined,
): void {
  const fault =
    value === undefined ? undefined : libraryOf(subject.world).catalog.attributeFault(name, value);
  if (fault) throw new RangeError(fault.message);
  subject.write(Attributes, name, value);
}
