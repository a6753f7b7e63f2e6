import { type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { listOf } from "../../engine/words/english.ts";
import { editorsOf } from "../blueprint/editors.ts";
import { EditLayer } from "../blueprint/layers.ts";
import { fieldAt } from "../placements/merge.ts";

/** One definition's three versions, on their way into a merge. */
export interface Merge {
  base: JsonObject | undefined;
  ours: JsonObject | undefined;
  theirs: JsonObject;
}

export function editedOr(
  world: World,
  key: string,
  base: JsonObject | undefined,
): JsonObject | undefined {
  const edit = world.records(EditLayer).get(key);
  return edit === undefined ? base : (edit ?? undefined);
}

export function conflictAt(
  world: World,
  definition: string,
  path: Path,
  edited = definition,
): Problem {
  const { type, id } = parseKey(definition);
  const field = fieldAt(path);
  const what = field === "" ? `the ${type} "${id}"` : `"${field}" of the ${type} "${id}"`;
  const editors = editorsOf(world, edited, edited === definition ? path : []);
  const who = `${listOf(editors) || "a builder"} ${editors.length > 1 ? "have" : "has"}`;
  const message = `Conflict: ${who} also changed ${what} in the game. The builder's version stays, until \`@edits drop ${type} ${id}\` lets the file win.`;
  return { definition, path, isWarning: true, message };
}
