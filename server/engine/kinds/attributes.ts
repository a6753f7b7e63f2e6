import type { Layered } from "../core/template.ts";
import { libraryOf } from "./current-library.ts";
import { Attributes } from "./sections.ts";
import type { AttributeValue } from "./specs.ts";

/** Its own value, else its kind's, else undefined. */
export function attribute(subject: Layered, name: string): AttributeValue | undefined {
  return subject.read(Attributes, name);
}

export function numberAttribute(subject: Layered, name: string): number | undefined {
  const value = attribute(subject, name);
  return typeof value === "number" ? value : undefined;
}

/** Throws, and so ends the turn, if the attribute's declaration does not allow the value. */
export function setAttribute(
  subject: Layered,
  name: string,
  value: AttributeValue | undefined,
): void {
  const fault =
    value === undefined ? undefined : libraryOf(subject.world).catalog.attributeFault(name, value);
  if (fault) throw new RangeError(fault);
  subject.write(Attributes, name, value);
}
