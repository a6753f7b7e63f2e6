import { z } from "zod";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import { type BehaviorType, isAuthorable } from "../../../engine/core/behavior-type.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { World } from "../../../engine/core/world.ts";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import { nearest } from "../../../engine/text/suggest.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { schemaAt } from "../../../features/checking/typed/schema-at.ts";
import { Lockable } from "../../../features/items/lockable.ts";
import type { Subject } from "./subject.ts";

/** Splits a field at its full stops, but for those in a behavior's own name, such as `circle.scripts`. */
export function namesIn({ rules }: World, field: string): string[] {
  const names = field.split(".");
  const start = names[0] === "behaviors" ? 1 : 0;
  const nameUpTo = (last: number): string => names.slice(start, last + 1).join(".");
  const last = names.findLastIndex((_, at) => rules.behaviors.has(nameUpTo(at)));
  return last < 0 ? names : names.toSpliced(start, last + 1 - start, nameUpTo(last));
}

/** Where in its definition a field stands. An attribute, a behavior or a field of one of its behaviors may be named alone. */
export function pathOf(world: World, subject: Subject, path: string[], typed: string): string[] {
  const [first = ""] = path;
  const fields = fileFields(world);
  const isOfLock = subject.sort === "door" && Object.hasOwn(Lockable.schema.shape, first);
  if (fields.includes(first) || isOfLock) return path;
  const attributes = libraryOf(world).catalog.ofType("attribute");
  const isBehavior = world.rules.behaviors.has(first);
  if (isBehavior && (typed.startsWith("{") || path.length > 1)) return ["behaviors", ...path];
  const owner = behaviorWith(world, subject, first);
  const type = attributes.get(first)?.type;
  // A stat's attribute often has the name of a field, as `damage` does. Dice can only be meant for the field.
  const isNoNumber = (type === "number" || type === "integer") && Number.isNaN(Number(typed));
  if (isNoNumber && !owner && !isBehavior) refuseIfLacking(world, first, typed);
  if (type && !(isNoNumber && (owner || isBehavior))) return ["attributes", ...path];
  if (isBehavior && (!owner || /^(true|false)?$/i.test(typed))) return ["behaviors", ...path];
  if (owner) return ["behaviors", owner.name, ...path];
  return refuseUnknown(world, first, [...fields, ...attributes.ids]);
}

/** The first of its behaviors, own or inherited, that has a field of this name. */
export function behaviorWith(
  world: World,
  { sort, key, thing }: Subject,
  field: string,
): BehaviorType | undefined {
  const { behaviors = [] } =
    (sort === "kind" ? libraryOf(world).resolve(parseKey(key).id).template : thing) ?? {};
  return behaviors.map(({ type }) => type).find((type) => hasField(type, field));
}

/** What a world file would want at that path. */
export function schemaOfField(
  world: World,
  { sort }: Subject,
  path: readonly string[],
): z.ZodType | undefined {
  const { types } = blueprintOf(world).compiler;
  const room = types.get("room")?.schema;
  const exit = { exits: { north: { to: "", door: {} } } };
  const schemas: Partial<Record<Subject["sort"], z.ZodType>> = {
    placement: schemaAt(room, { contents: [{}] }, ["contents", 0]),
    exit: schemaAt(room, exit, ["exits", "north"]),
    door: schemaAt(room, exit, ["exits", "north", "door"]),
    live: room,
  };
  return schemaAt(schemas[sort] ?? types.get(sort)?.schema, {}, path);
}

export function authorableBehaviors({ rules }: World): BehaviorType[] {
  return [...rules.behaviors.values()].filter((type) => isAuthorable(type));
}

function hasField(type: BehaviorType, field: string): boolean {
  return isAuthorable(type) && Object.hasOwn(type.schema.shape, field);
}

/** Given what was `typed`, only a field that would take it counts. */
function refuseIfLacking(world: World, field: string, typed?: string): void {
  const lacking = authorableBehaviors(world).filter(
    (type) =>
      hasField(type, field) &&
      isAuthorable(type, field) &&
      (typed === undefined || type.schema.shape[field]?.safeParse(typed).success),
  );
  const choices = lacking.map(({ name }) => `${name}.${field}`);
  if (choices.length > 0)
    refuse(
      `"${field}" is a field of a behavior that this lacks. To add that, set ${choices.join(" or ")}`,
    );
}

function refuseUnknown(world: World, field: string, known: readonly string[]): never {
  refuseIfLacking(world, field);
  const behaviors = authorableBehaviors(world);
  const meant = nearest(field, [...known, ...behaviors.map(({ name }) => name)]);
  const cure = meant ? `Did you mean "${meant}"?` : "@set alone lists them.";
  return refuse(`There is no field, attribute or behavior "${field}". ${cure}`);
}

function fileFields(world: World): string[] {
  const { types } = blueprintOf(world).compiler;
  const schemas = ["room", "kind", "area"].map((name) => types.get(name)?.schema);
  const fields = schemas.flatMap((each) =>
    each instanceof z.ZodObject ? Object.keys(each.shape) : [],
  );
  return [...new Set([...fields, "kind", "oneWay", "back", "to", "door", "count", "worn", "id"])];
}
