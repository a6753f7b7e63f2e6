import type { Thing } from "hearthwild";
import type { Sort } from "../core/definition.ts";
import { type Run, sortOf } from "../core/run.ts";
import {
  findCharacter,
  findObject,
  findRoom,
  idOf,
  isUid,
  thingWithId,
  uidOf,
} from "../core/targets.ts";
import { variableOf } from "../core/variables.ts";
import { type Mention, substitute } from "../language/substitution.ts";
import { entryOf, isNumber } from "../language/values.ts";
import { CHARACTER_FIELDS } from "./character-fields.ts";
import type { Fields, Value } from "./field.ts";
import { OBJECT_FIELDS } from "./object-fields.ts";
import { ROOM_FIELDS } from "./room-fields.ts";
import { SPECIAL_VARIABLES, voidOf } from "./special-variables.ts";
import { TEXT_FIELDS } from "./text-fields.ts";

const FIELDS: Readonly<Record<Sort, Fields>> = {
  mobile: CHARACTER_FIELDS,
  object: OBJECT_FIELDS,
  room: ROOM_FIELDS,
};

/** `%send%` is `msend`, `osend` or `wsend`, by the sort of Thing that has the script. */
export const COMMAND_VARIABLES: readonly string[] = [
  ...["send", "echo", "echoaround", "zoneecho", "asound", "recho", "log", "at"],
  ...["door", "force", "load", "purge", "teleport", "damage", "transform", "move"],
];
export const LETTERS: Readonly<Record<Sort, string>> = { mobile: "m", object: "o", room: "w" };

/** Replaces the variables in some text with their values. */
export function fillIn(run: Run, text: string): string {
  return substitute(text, (mention) => textOf(valueOfMention(run, mention)));
}

function valueOfMention(run: Run, { variable, fields }: Mention): Value {
  const [first, ...rest] = fields;
  const own = run.locals.get(variable) ?? storedIn(run, variable);
  const special = own === undefined ? entryOf(SPECIAL_VARIABLES, variable) : undefined;
  const isSpecial = special && first;
  let value = isSpecial
    ? special(run, first.name, fillIn(run, first.argument))
    : (own ?? builtIn(run, variable));
  for (const { name, argument } of isSpecial ? rest : fields)
    if (value !== undefined) value = fieldOf(run, value, name, fillIn(run, argument));
  return value;
}

/** Any builder can set a flag, which must not turn `%echo%` into another command. */
function storedIn({ self, progress }: Run, variable: string): string | undefined {
  const isBuiltIn = variable === "self" || COMMAND_VARIABLES.includes(variable);
  return isBuiltIn ? undefined : variableOf(self, variable, progress.context);
}

function builtIn(run: Run, variable: string): Value {
  if (variable === "self") return run.self;
  if (COMMAND_VARIABLES.includes(variable)) return `${LETTERS[sortOf(run.self)]}${variable} `;
  const room = variable === "global" ? voidOf(run) : undefined;
  return room && idOf(room);
}

/** A name that is no field is one of the Thing's own variables. */
function fieldOf(run: Run, value: NonNullable<Value>, name: string, argument: string): Value {
  const ofText = entryOf(TEXT_FIELDS, name);
  if (ofText) return ofText(textOf(value), argument, run);
  const thing = typeof value === "object" ? value : thingMeantBy(run, String(value));
  if (!thing) return undefined;
  const field = entryOf(FIELDS[sortOf(thing)], name);
  if (field) return field(thing, argument, run);
  return variableOf(thing, name === "global" ? argument : name, run.progress.context);
}

function thingMeantBy(run: Run, value: string): Thing | undefined {
  if (isUid(value)) return thingWithId(run, value);
  if (isNumber(value)) return findRoom(run, value);
  return findCharacter(run, value) ?? findObject(run, value);
}

function textOf(value: Value): string {
  if (typeof value === "object") return uidOf(value);
  return String(typeof value === "boolean" ? Number(value) : (value ?? ""));
}
