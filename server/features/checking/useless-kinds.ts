import type { Problem } from "../../engine/compiler/definitions.ts";
import type { Reference } from "../../engine/compiler/references.ts";
import type { Library } from "../../engine/kinds/library.ts";
import { Attributes } from "../../engine/kinds/value-groups.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";

/** Why a kind is of no use where it is named, as stock is that has no price. */
export function whyUseless(
  library: Library,
  { mark: { needs }, id }: Pick<Reference, "mark" | "id">,
): string | undefined {
  if (!needs || !library.catalog.ofType("kind").has(id)) return undefined;
  if (library.resolve(id).template.values[Attributes.name]?.[needs.attribute]) return undefined;
  return `The kind "${id}" has no ${needs.attribute}, ${needs.otherwise}.`;
}

export function uselessKinds({ library }: Blueprint, references: readonly Reference[]): Problem[] {
  return references.flatMap((reference) => {
    const { definition, path, mark } = reference;
    const why = whyUseless(library, reference);
    const cure = `Give it one, as in \`attributes: { ${mark.needs?.attribute}: 5 }\`.`;
    if (!why) return [];
    const cause = { code: "useless", text: why };
    return { definition, path, isWarning: true, message: `${why} ${cure}`, cause };
  });
}
