import type { CommandContext } from "../../../engine/commands/command.ts";
import { type Json, type JsonObject, ownValue, valueAt } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { propertiesOf } from "../../../engine/kinds/specs.ts";
import { withValueAt } from "../../../engine/schema/paths.ts";
import { build } from "../editing/build.ts";
import { requireRightToSet } from "../editing/ownership.ts";
import { restoreAuthored } from "../editing/restore-authored.ts";
import type { Subject } from "./subject.ts";

/** The fields that another command sees to. */
const ELSEWHERE: Readonly<Record<string, string>> = {
  exits: "Exits are made with @dig and @link.",
  to: "To lead an exit elsewhere, @unlink it and @link it again.",
  door: "Name the door itself, as in: @set north door locked = true",
  contents: "Things are put in it with @create.",
  count: "More are made with @create.",
  worn: "Make it with: @create KIND on SOMEONE",
  id: "An id is given in a world file. In the game, a thing stays itself through any edit.",
  was: "To change a key, use @rekey.",
  start: "An admin moves the start with: @area start",
};

const NEED_A_PLACEMENT = ["is", "at", "traits", "parts"];

/**
 * Sets one field, or with `undefined` removes it, and makes it show at once.
 * `shown` is the live value that it stands for, if that is less than the whole field.
 */
export function setField(
  context: CommandContext,
  { sort, thing, value: fields, rewrite, apply = build }: Subject,
  path: readonly string[],
  value: Json | undefined,
  shown = path,
): void {
  const [field = ""] = path;
  const elsewhere =
    sort === "kind" && field === "contents" ? undefined : ownValue(ELSEWHERE, field);
  if (elsewhere) refuse(elsewhere);
  requireRightToSet(context.actor, field);
  if (sort === "live" && NEED_A_PLACEMENT.includes(field))
    refuse(`This has no placement, so its "${field}" cannot be changed.`);

  const { properties } = fields;
  const even: JsonObject =
    field === "properties" && Array.isArray(properties)
      ? { ...fields, properties: propertiesOf(properties) }
      : fields;
  const list = path.findIndex((_, depth) => Array.isArray(valueAt(even, path.slice(0, depth))));
  if (list >= 0) refuse(`"${path.slice(0, list).join(".")}" is a list, so set it as a whole.`);

  apply(context, { edits: rewrite(withValueAt(even, path, value)) });
  if (thing?.exists && sort !== "live") restoreAuthored(thing, shown);
}
