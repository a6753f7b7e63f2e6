import type { Catalog } from "../kinds/catalog.ts";
import { type PlacementSpec, placementOf } from "../kinds/specs.ts";
import type { Problem } from "./definitions.ts";
import { parseKey } from "./definitions.ts";

const LINKS_SHOWN = 12;

/** Finds kinds and traits that build on themselves, and kinds that would be made holding themselves, starting from some keys. */
export function findCycles(catalog: Catalog, keys: readonly string[]): Problem[] {
  const kinds = catalog.ofType("kind");
  const traits = catalog.ofType("trait");
  const idsOf = (type: string): string[] =>
    keys.flatMap((key) => (key.startsWith(`${type}:`) ? parseKey(key).id : []));
  const parentsOf = (id: string): string[] => [kinds.get(id)?.is ?? []].flat();
  const traitsOf = (id: string): readonly string[] => traits.get(id)?.traits ?? [];
  const heldBy = (id: string): string[] =>
    catalog.ancestryOf(id)?.specs.flatMap((layer) => kindsIn(layer.contents)) ?? [];
  return [
    ...cyclesIn("kind", idsOf("kind"), "is", parentsOf, "inherits from itself"),
    ...cyclesIn("trait", idsOf("trait"), "traits", traitsOf, "includes itself"),
    ...cyclesIn("kind", idsOf("kind"), "contents", heldBy, "contains itself"),
  ];
}

function kindsIn(contents: readonly PlacementSpec[] = []): string[] {
  return contents
    .map(placementOf)
    .flatMap((placement) => [placement.kind, ...kindsIn(placement.contents)]);
}

/** Reports each cycle once, at the first of its members. */
function cyclesIn(
  type: string,
  ids: Iterable<string>,
  field: string,
  next: (id: string) => readonly string[],
  fault: string,
): Problem[] {
  const problems: Problem[] = [];
  const finished = new Set<string>();
  // A stack of its own, since a chain may be longer than the call stack is deep.
  const pending = [[...ids].values()];
  const trail: string[] = [];
  const placeInTrail = new Map<string, number>();
  for (let links = pending.at(-1); links; links = pending.at(-1)) {
    const { value: id } = links.next();
    if (id === undefined) {
      pending.pop();
      finished.add(trail.pop() ?? "");
    } else if (!finished.has(id)) {
      const start = placeInTrail.get(id);
      if (start === undefined) {
        placeInTrail.set(id, trail.push(id) - 1);
        pending.push([...new Set(next(id))].values());
        continue;
      }
      const shown = trail.slice(start, start + LINKS_SHOWN);
      const loop = [...shown, ...(trail.length > start + LINKS_SHOWN ? ["…"] : []), id].join(" → ");
      problems.push({
        definition: `${type}:${id}`,
        path: [field],
        message: `The ${type} "${id}" ${fault}, in a cycle: ${loop}. Remove one of these links.`,
      });
    }
  }
  return problems;
}
