import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Json, Path, Value } from "../../../../shared/editor/values.ts";
import type { Shapes } from "../../schema/shapes.ts";
import { isMap } from "../../values/paths.ts";
import { anonymous } from "../../values/placements.ts";
import { listOf, mapOf } from "../pieces/plain-values.ts";

/** The schema of one placement in full, if this is that of a list of them. */
export function placementIn(shapes: Shapes, { items }: Schema): Schema | undefined {
  return items && shapes.optionsOf(items).find(({ properties: has }) => has?.kind && has.serial);
}

/** Does each Thing in this list have a placement of its own? A room's do, but not those of a part. */
export function isOneByOne(definition: string, path: Path): boolean {
  return definition.startsWith("room:") && path.every((step, at) => at % 2 || step === "contents");
}

/** The same for placements that differ only in which Things they are. */
export function likenessOf(placement: Json): string {
  return JSON.stringify(anonymous(placement), (_, value: Json) =>
    isMap(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Gives `twin` the change from `before` to `after`. It stays the Thing that it is, and so does all in it. */
export function changedAlike(twin: Value, before: Value, after: Value): Value {
  const { serial, id } = twin;
  const changed = { ...anonymous(after), ...(id && { id }), ...(serial && { serial }) };
  if (!Array.isArray(after.contents)) return changed;
  const [held, twins] = [listOf(before.contents).map(mapOf), listOf(twin.contents).map(mapOf)];
  const contents = after.contents.map((inner: Json) => {
    const { serial: wanted } = mapOf(inner);
    const index = wanted ? held.findIndex((each) => each.serial === wanted) : -1;
    const [old, other] = [held[index], twins[index]];
    return old && other ? changedAlike(other, old, mapOf(inner)) : anonymous(inner);
  });
  return { ...changed, contents };
}
