import { z } from "zod";
import { type BehaviorType, isAuthorable } from "../../../engine/core/behavior-type.ts";
import { isJsonObject, type Json } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import { nearest } from "../../../engine/text/suggest.ts";
import { listOf } from "../../../engine/words/english.ts";
import { styled, text } from "../../../engine/words/spans.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { Lockable } from "../../../features/items/lockable.ts";
import { doorOf } from "../../../features/space/exit.ts";
import { buildingCommand } from "../editing/build.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { setField } from "../subjects/set-field.ts";
import { type Subject, subjectOf } from "../subjects/subject.ts";
import { readText, readValue, showValue, splitAtEquals } from "./typed-values.ts";

const TEXTS = ["name", "description", "presence"];
const LISTS = ["keywords", "tags", "traits", "properties"];

export const set = buildingCommand({
  name: "@set",
  usage: ["@set", "@set [THING] FIELD =", "@set [THING] FIELD = VALUE"],
  help: "Sets an attribute, a behavior's field, tags or any other field of a world file. Values are written as in the files: 3, true, [one, two], {capacity: 5}. With no value, the field is cleared. `@set` alone lists the fields. For example: @set chest container.capacity = 5",
  run(context) {
    const { world, actor, args } = context;
    if (args === "") return listFields(actor);
    const [before, typed] = splitAtEquals(args);
    const [, target = "", field] = /^(?:(.*)\s)?(\S+)$/.exec(before) ?? [];
    if (typed === undefined || field === undefined)
      refuse("Put = before the value, as in: @set coin weight = 2");

    const subject = doorIfMeant(findSubject(actor, target.trim()), field);
    const path = pathOf(world, subject, field.split("."), typed.startsWith("{"));
    const value = typed === "" ? undefined : valueFor(path, typed);
    setField(context, subject, path, value);
    const outcome = value === undefined ? "is cleared." : `is now: ${showValue(value)}`;
    actor.tell(`On ${subject.label}, ${path.join(".")} ${outcome}`);
  },
});

/** It is the door that is locked, but a builder may well name the exit. */
function doorIfMeant(subject: Subject, field: string): Subject {
  const isOfLock = subject.sort === "exit" && Object.hasOwn(Lockable.schema.shape, field);
  const door = isOfLock && subject.thing && doorOf(subject.thing);
  return door ? subjectOf(door) : subject;
}

/** An attribute, a behavior or a field of one of the Thing's behaviors may be named alone. */
function pathOf(world: World, subject: Subject, path: string[], isMap: boolean): string[] {
  const [first = ""] = path;
  const { sort, thing } = subject;
  const fields = fileFields(world);
  if (fields.includes(first) || (sort === "door" && Object.hasOwn(Lockable.schema.shape, first)))
    return path;
  const attributes = libraryOf(world).catalog.ofType("attribute");
  const isBehavior = world.rules.behaviors.has(first);
  if (attributes.has(first) && !(isBehavior && (isMap || path.length > 1)))
    return ["attributes", ...path];
  if (isBehavior) return ["behaviors", ...path];
  const owner = thing?.behaviors.find(
    ({ type }) => isAuthorable(type) && Object.hasOwn(type.schema.shape, first),
  );
  if (owner) return ["behaviors", owner.type.name, ...path];
  const behaviors = authorableBehaviors(world).map(({ name }) => name);
  const meant = nearest(first, [...fields, ...attributes.ids, ...behaviors]);
  const cure = meant ? `Did you mean "${meant}"?` : "@set alone lists them.";
  return refuse(`There is no field, attribute or behavior "${first}". ${cure}`);
}

function valueFor([field = "", key, inner]: readonly string[], typed: string): Json {
  if (TEXTS.includes(field)) return readText(typed);
  if (LISTS.includes(field) && key === undefined && !/^[[{]/.test(typed))
    return readText(typed)
      .split(/[\s,]+/)
      .filter((word) => word !== "");
  const value = readValue(typed) ?? refuse("To clear a field, put nothing after the =.");
  const isBehavior = field === "behaviors" && key !== undefined && inner === undefined;
  if (isBehavior && typeof value !== "boolean" && !isJsonObject(value))
    refuse(`Write true to add a behavior, or set a field: ${key}.FIELD = VALUE`);
  return isBehavior && value === true ? {} : value;
}

function fileFields(world: World): string[] {
  const { types } = blueprintOf(world).compiler;
  const schemas = ["room", "kind", "area"].map((name) => types.get(name)?.schema);
  const fields = schemas.flatMap((each) =>
    each instanceof z.ZodObject ? Object.keys(each.shape) : [],
  );
  return [...new Set([...fields, "kind", "oneWay", "to", "door", "count", "worn", "id"])];
}

function authorableBehaviors({ rules }: World): BehaviorType[] {
  return [...rules.behaviors.values()].filter((type) => isAuthorable(type));
}

function listFields(actor: Thing): void {
  const { world } = actor;
  const common = [...TEXTS, "material", ...LISTS, "properties.NAME"];
  const attributes = libraryOf(world).catalog.ofType("attribute").ids;
  actor.tell(
    text`${styled("strong", "Fields")}: ${listOf(common)}. A door also has closed, locked and key; an exit, oneWay; an area, reset.every.`,
  );
  actor.tell(text`${styled("strong", "Attributes")}: ${listOf(attributes)}.`);
  actor.tell(
    text`${styled("strong", "Behaviors")}, each set to true or false, or as BEHAVIOR.FIELD:`,
  );
  for (const type of authorableBehaviors(world)) {
    const fields = Object.keys(type.schema.shape).filter((field) => isAuthorable(type, field));
    const summary = styled("muted", type.summary ?? "");
    actor.tell(text`${styled("strong", type.name)} {${fields.join(", ")}} ${summary}`);
  }
}
