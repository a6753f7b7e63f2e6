import { Flags } from "../../engine/chains/flags.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import type { Renames } from "../../engine/compiler/renames.ts";
import type { Translator } from "../../engine/compiler/translator.ts";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { Attributes, ChangedParts, Properties, Tags } from "../../engine/kinds/value-groups.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { formerReading } from "../blueprint/former-readings.ts";
import { CodeLayer, EditLayer, noteChanging, setFiled, setRecord } from "../blueprint/layers.ts";

// Release 0.1.0 stored the part `01` or the flag `1.10` as `1` and `1.1`. Neither is a definition, so no rename reaches them.

/** By the field of a world file that holds such names, the group of a Thing's values that is kept under them. */
const GROUPS: Readonly<Record<string, string>> = {
  parts: ChangedParts.name,
  attributes: Attributes.name,
  properties: Properties.name,
  tags: Tags.name,
  tag: Tags.name,
  flags: Flags.name,
  flag: Flags.name,
  noFlag: Flags.name,
  clear: Flags.name,
};
const RESPELLABLE = new Set(Object.values(GROUPS));

/** Gives the stored definitions the names as typed. @returns those that Things have yet to get, as `flags:1.1` to `flags:1.10`. */
export function respellDefinitions(world: World, files: Definitions): Renames {
  const all: Record<string, string> = {};
  // Every later release keeps a list of what the code defined, and reads `1.1` and `1.10` as two names.
  if (world.records(CodeLayer).entries().size > 0) return all;
  for (const [key, written] of files) {
    const filed = fileLayerOf(world).get(key);
    const found = filed ? respellingsBetween(filed, written) : new Map<string, string>();
    if (!filed || found.size === 0) continue;
    const respell = (group: string, name: string): string => found.get(`${group}:${name}`) ?? name;
    const edit = world.records(EditLayer).get(key);
    noteChanging(world, key);
    setFiled(world, key, withNames(filed, respell));
    if (edit) setRecord(world, EditLayer, key, withNames(edit, respell));
    for (const [old, name] of found) all[old] = `${old.split(":")[0]}:${name}`;
  }
  return all;
}

/** A Thing's own values under both spellings, since code or another kind may go on using the old one. */
export function withRespellings(own: JsonObject, translator: Translator): JsonObject {
  const groups = Object.entries(own).map(([group, values]) => {
    if (!RESPELLABLE.has(group) || !isJsonObject(values)) return [group, values];
    const entries = Object.entries(values).flatMap(([path, value]) => {
      const kept = isJsonObject(value) ? withRespellings(value, translator) : value;
      const isPath = group === ChangedParts.name;
      const spell = (name: string): string[] => [name, translator.id(group, name)];
      return spellingsOf(isPath ? path.split("/") : [path], spell).map((each) => [each, kept]);
    });
    return [group, Object.fromEntries(entries)];
  });
  return Object.fromEntries(groups);
}

function spellingsOf([step = "", ...rest]: string[], spell: (name: string) => string[]): string[] {
  const heads = [...new Set(spell(step))];
  if (rest.length === 0) return heads;
  return spellingsOf(rest, spell).flatMap((tail) => heads.map((head) => `${head}/${tail}`));
}

/** From `group:former` to the name as typed. */
function respellingsBetween(filed: JsonObject, written: JsonObject): Map<string, string> {
  const stored = new Set<string>();
  const found = new Map<string, string>();
  withNames(filed, (group, name) => {
    stored.add(`${group}:${name}`);
    return name;
  });
  withNames(written, (group, name) => {
    const former = `${group}:${formerReading(name)}`;
    if (stored.has(former) && !stored.has(`${group}:${name}`)) found.set(former, name);
    return name;
  });
  return found;
}

function withNames<Value extends Json | undefined>(
  value: Value,
  rename: (group: string, name: string) => string,
  group?: string,
): Value {
  if (typeof value === "string") return (group ? rename(group, value) : value) as Value;
  if (Array.isArray(value)) return value.map((item) => withNames(item, rename, group)) as never;
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) =>
    group
      ? [rename(group, key), withNames(item, rename)]
      : [key, withNames(item, rename, ownValue(GROUPS, key))],
  );
  return Object.fromEntries(entries);
}
