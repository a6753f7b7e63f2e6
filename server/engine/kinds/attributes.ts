import type { Thing } from "../core/thing.ts";
import { libraryOf } from "./current-library.ts";
import type { Part } from "./part.ts";
import type { AttributeValue } from "./specs.ts";
import { Attributes } from "./value-groups.ts";

/** Its own value, else its kind's, else undefined. */
export function attribute(subject: Thing | Part, name: string): AttributeValue | undefined {
  return subject.read(Attributes, name);
}

/** Undefined if the attribute is absent or is no number. */
export function numberAttribute(subject: Thing | Part, name: string): number | undefined {
  const value = attribute(subject, name);
  return typeof value === "number" ? value : undefined;
}

/** Throws, and so ends the turn, if the attribute's declaration does not allow the value. */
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
