import { z } from "zod";
import type { CommandContext } from "../../../engine/commands/command.ts";
import { isAuthorable } from "../../../engine/core/behavior-type.ts";
import { isJsonObject, type Json } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import { key as keySchema } from "../../../engine/schema/marks.ts";
import { listOf } from "../../../engine/words/english.ts";
import { styled, text } from "../../../engine/words/spans.ts";
import { Lockable } from "../../../features/items/lockable.ts";
import { doorOf } from "../../../features/space/exit.ts";
import { buildingCommand } from "../editing/build.ts";
import {
  authorableBehaviors,
  behaviorWith,
  namesIn,
  pathOf,
  schemaOfField,
} from "../subjects/field-path.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { setField } from "../subjects/set-field.ts";
import { type Subject, subjectOf } from "../subjects/subject.ts";
import { readField } from "./read-field.ts";
import { readText, showValue, splitAtEquals } from "./typed-values.ts";
import { hintAtPresence } from "./wording-commands.ts";

const TEXTS = ["name", "description", "presence"];
const LISTS = ["keywords", "tags", "traits", "properties"];

export const set = buildingCommand({
  name: "@set",
  usage: [
    "@set",
    "@set NAME FIELD = VALUE",
    "@set NAME's THING FIELD = VALUE",
    "@set [THING] FIELD =",
    "@set [THING] FIELD = VALUE",
  ],
  help: "Sets an attribute, a behavior's field, tags or any other field of a world file. Values are written as in the files: 3, true, {capacity: 5}. Text needs no quotes, and a list no brackets: one, two. With no value, the field is cleared. `@set` alone lists the fields. The forms with a NAME are for admins: see `help repair`. For example: @set chest container.capacity = 5",
  run(context) {
    const { actor, args } = context;
    if (args === "") return listFields(actor);
    const setting = readSetting(args);
    setOn(context, doorIfMeant(findSubject(actor, setting.target), setting.field), setting);
  },
});

export interface Setting {
  readonly target: string;
  readonly field: string;
  /** The value, which is empty to clear the field. */
  readonly typed: string;
}

export function readSetting(args: string): Setting {
  const [before, typed] = splitAtEquals(args);
  const [, target = "", field] = /^(?:(.*)\s)?(\S+)$/.exec(before) ?? [];
  if (typed === undefined || field === undefined)
    refuse("Put = before the value, as in: @set coin weight = 2");
  return { target: target.trim(), field, typed };
}

export function setOn(context: CommandContext, subject: Subject, { field, typed }: Setting): void {
  const { world, actor } = context;
  const path = pathOf(world, subject, namesIn(world, field), typed);
  const value = typed === "" ? undefined : valueFor(actor, subject, path, typed);
  setField(context, subject, path, value);
  const outcome = value === undefined ? "is cleared." : `is now: ${showValue(value)}`;
  actor.tell(`On ${subject.label}, ${path.join(".")} ${outcome}`);
  const rival =
    path[0] === "attributes" && !field.includes(".") && behaviorWith(world, subject, field);
  if (rival)
    actor.tell(`That is the attribute. For its behavior's field, set ${rival.name}.${field}.`);
  if (path[0] === "name") hintAtPresence(actor, subject);
}

/** It is the door that is locked, but a builder may well name the exit. */
function doorIfMeant(subject: Subject, field: string): Subject {
  const isOfLock = subject.sort === "exit" && Object.hasOwn(Lockable.schema.shape, field);
  const door = isOfLock && subject.thing && doorOf(subject.thing);
  return door ? subjectOf(door) : subject;
}

function valueFor(actor: Thing, subject: Subject, path: readonly string[], typed: string): Json {
  const [field = "", key, inner] = path;
  if (TEXTS.includes(field)) return readText(typed);
  if (LISTS.includes(field) && key === undefined && !/^[[{]/.test(typed))
    return readText(typed)
      .split(/[\s,]+/)
      .filter((word) => word !== "");
  const isText = field === "attributes" && key !== undefined && takesText(actor, key, typed);
  const schema = isText ? z.string() : schemaOfField(actor.world, subject, path);
  const value =
    readField(actor, schema, typed) ?? refuse("To clear a field, put nothing after the =.");
  const isBehavior = field === "behaviors" && key !== undefined && inner === undefined;
  if (isBehavior && typeof value !== "boolean" && !isJsonObject(value))
    refuse(`Write true to add a behavior, or set a field: ${key}.FIELD = VALUE`);
  return isBehavior && value === true ? {} : value;
}

/** A symbol that is written as a plain number or boolean stays one, as in a file. */
function takesText({ world }: Thing, attribute: string, typed: string): boolean {
  const type = libraryOf(world).catalog.ofType("attribute").get(attribute)?.type;
  if (type !== "symbol") return type === "text";
  const isPlain = /^(true|false)$/.test(typed) || String(Number(typed)) === typed;
  return !isPlain && keySchema.safeParse(typed).success;
}

function listFields(actor: Thing): void {
  const { world } = actor;
  const common = [...TEXTS, "material", ...LISTS, "properties.NAME"];
  const attributes = libraryOf(world).catalog.ofType("attribute").ids;
  actor.tell(
    text`${styled("strong", "Fields")}: ${listOf(common)}. A door also has closed, locked and key; an exit, oneWay and back; an area, reset.every.`,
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
