import type { Way } from "hearthwild/protocol";
import { storable } from "../../engine/core/json.ts";
import type { Template } from "../../engine/core/template.ts";
import type { Library } from "../../engine/kinds/library.ts";
import { Exit } from "../space/exit.ts";

/** By direction, the template that plain exits differ from only in where they lead. Null if they may differ more. */
const patterns = new WeakMap<Library, Map<Way, Template | null>>();

/**
 * The template of an exit that has nothing of its own. Most of a world's Things are such exits, and this
 * is far quicker than resolving each. Undefined if the game has added to the kind `exit`.
 */
export function plainExit(library: Library, direction: Way, to: string): Template | undefined {
  const known = patterns.get(library) ?? new Map<Way, Template | null>();
  if (!known.has(direction))
    patterns.set(library, known.set(direction, patternOf(library, direction)));
  const pattern = known.get(direction);
  return pattern
    ? { ...pattern, behaviors: [{ type: Exit, state: storable({ direction, to }) }] }
    : undefined;
}

function patternOf(library: Library, direction: Way): Template | null {
  const { abstract: _abstract, ...added } = library.catalog.ofType("kind").get("exit") ?? {};
  return Object.keys(added).length === 0
    ? library.resolve("exit", { name: direction }).template
    : null;
}
