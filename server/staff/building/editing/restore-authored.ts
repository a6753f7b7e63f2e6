import { Chains } from "../../../engine/chains/binding.ts";
import { Flags } from "../../../engine/chains/flags.ts";
import { type JsonObject, ownValue } from "../../../engine/core/json.ts";
import { Wording } from "../../../engine/core/template.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { Attributes, MaterialState, Properties, Tags } from "../../../engine/kinds/value-groups.ts";
import { Lockable } from "../../../features/items/lockable.ts";
import { writeDifferences } from "../../../features/live-update/edit-over-play.ts";
import { settingsOf } from "./live-values.ts";

/**
 * Takes back what play has done to one authored value of a Thing. An edit that changes the value does
 * this by itself, but a door that is authored locked must also lock when a builder says so again.
 */
export function restoreAuthored(thing: Thing, [field = "", key, inner]: readonly string[]): void {
  const group = [Attributes, Properties, Tags, Flags].find(({ name }) => name === field);
  if (group) restoreGroup(thing, group.name, key);
  else if (field === "events") restoreGroup(thing, Chains.name, key);
  else if (field === "material") restoreGroup(thing, MaterialState.name, "name");
  else if (field === "behaviors") restoreBehaviors(thing, key, inner);
  else if (Object.hasOwn(Lockable.schema.shape, field))
    restoreBehaviors(thing, Lockable.name, field);
  else restoreGroup(thing, Wording.name, field);
}

function restoreGroup(thing: Thing, name: string, key: string | undefined): void {
  const [live, authored] = [thing.readAll({ name }), thing.template.values[name] ?? {}];
  writeDifferences(thing, { [name]: only(live, key) }, { [name]: only(authored, key) });
  for (const each of Object.keys(only(live, key))) thing.followTemplate(name, each);
}

function restoreBehaviors(thing: Thing, name: string | undefined, field: string | undefined): void {
  for (const { type, state } of thing.template.behaviors) {
    if (name !== undefined && name !== type.name) continue;
    const behavior = thing.find(type) ?? thing.attach(type, state);
    const fields = Object.keys(only(settingsOf(behavior), field));
    const known = fields.filter((each) => Object.hasOwn(type.schema.shape, each));
    behavior.update(Object.fromEntries(known.map((each) => [each, state[each]])));
    behavior.followKind(known);
  }
}

/** All the values, or with a key just that one. */
function only(values: JsonObject, key: string | undefined): JsonObject {
  return key === undefined ? values : { [key]: ownValue(values, key) };
}
