import type { Catalog } from "../kinds/catalog.ts";
import { type PlacementSpec, placementOf } from "../kinds/specs.ts";
import type { Problem } from "./definitions.ts";

/** Finds kinds and traits that build on themselves, and kinds that would be made holding themselves. */
export function findCycles(catalog: Catalog): Problem[] {
  const kinds = catalog.ofType("kind");
  const traits = catalog.ofType("trait");
  const parentsOf = (id: string): string[] => [kinds.get(id)?.is ?? []].flat();
  const heldBy = (id: string): string[] =>
    catalog.expandKind(id, new Set()).flatMap((layer) => kindsIn(layer.contents));
  return [
    ...cyclesIn("kind", kinds.keys(), "is", parentsOf, "inherits from itself"),
    ...cyclesIn(
      "trait",
      traits.keys(),
      "traits",
      (id) => traits.get(id)?.traits ?? [],
      "includes itself",
    ),
    ...cyclesIn("kind", kinds.keys(), "contents", heldBy, "contains itself"),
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
  const visit = (id: string, trail: readonly string[]): void => {
    if (trail.includes(id)) {
      const loop = [...trail.slice(trail.indexOf(id)), id].join(" → ");
      problems.push({
        definition: `${type}:${id}`,
        path: [field],
        message: `The ${type} "${id}" ${fault}, in a cycle: ${loop}. Remove one of these links.`,
      });
    } else if (!finished.has(id)) {
      for (const other of new Set(next(id))) visit(other, [...trail, id]);
      finished.add(id);
    }
  };
  for (const id of ids) visit(id, []);
  return problems;
}
