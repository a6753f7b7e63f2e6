import { hasProperty, type Thing } from "hearthwild";

/** Is it inside a room, or anything else, that has this property? */
export function isWithin(thing: Thing, property: string): boolean {
  return thing.ancestors.some((place) => hasProperty(place, property));
}
