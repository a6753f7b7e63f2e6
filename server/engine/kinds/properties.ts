import type { Part } from "../core/part.ts";
import type { Thing } from "../core/thing.ts";
import { libraryOf } from "./current-library.ts";
import { materialOf } from "./material.ts";
import { Attributes, Properties } from "./value-groups.ts";

/** Is a property true of it? Asks the Thing, then its kind, its material and its symbolic attributes. */
export function hasProperty(subject: Thing | Part, name: string): boolean {
  const own = subject.read(Properties, name);
  if (own !== undefined) return own;
  const { catalog } = libraryOf(subject.world);
  return catalog.impliedProperty(name, materialOf(subject), subject.readAll(Attributes));
}

/** Makes a property true or false of this one Thing or part, whatever its kind and material say. */
export function setProperty(subject: Thing | Part, name: string, value: boolean): void {
  subject.write(Properties, name, value);
}
