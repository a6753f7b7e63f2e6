import { Custody, type Values } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import { allBehaviorsOf } from "../core/whole-thing.ts";
import { withOptions } from "./create.ts";
import { libraryOf } from "./current-library.ts";

const CHANGED_KIND = "changedKind";

/**
 * Turns an item or a creature into another kind, for good. It keeps its id, its place, its contents and
 * all that play has changed of it, and nothing is made.
 *
 * @example
 * ```ts
 * if (thing.is("pond/frog")) changeKind(thing, "pond/prince");
 * ```
 */
export function changeKind(thing: Thing, kind: string): void {
  const library = libraryOf(thing.world);
  const spec = library.catalog.ofType("kind").get(kind);
  if (!spec || spec.abstract) throw new Error(`Nothing can be of the kind "${kind}".`);
  const earlier = allBehaviorsOf(thing).map(({ type }) => type);
  thing.change({ own: withOptions(thing.state.own, {}) });
  thing.write(Custody, CHANGED_KIND, true);
  thing.world.things.retemplate(thing, library.resolve(kind).template);
  thing.markChanged();
  for (const behavior of allBehaviorsOf(thing))
    if (!earlier.includes(behavior.type)) behavior.run("created");
}

/** Its placement, if it has one, then no longer says what it is. */
export function hasChangedKind(own: Values): boolean {
  return own[Custody.name]?.[CHANGED_KIND] === true;
}
