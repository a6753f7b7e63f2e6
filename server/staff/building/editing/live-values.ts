import { Chains } from "../../../engine/chains/binding.ts";
import { flagsOf } from "../../../engine/chains/flags.ts";
import type { Behavior } from "../../../engine/core/behavior.ts";
import { isAuthorable } from "../../../engine/core/behavior-type.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { Wording } from "../../../engine/core/template.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import type { Resolved } from "../../../engine/kinds/library.ts";
import { Attributes, MaterialState, Properties, Tags } from "../../../engine/kinds/value-groups.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { differences, writeDifferences } from "../../../features/live-update/edit-over-play.ts";

/** A Thing as it is now, in the words of a world file. It has nothing that is kept from builders. */
export function liveValue(thing: Thing): JsonObject {
  const { keywords, ...wording } = thing.readAll(Wording);
  const authorable = thing.behaviors.filter(({ type }) => isAuthorable(type));
  const value = {
    ...wording,
    keywords: keywords?.split(" "),
    material: thing.read(MaterialState, "name"),
    attributes: thing.readAll(Attributes),
    properties: thing.readAll(Properties),
    tags: Object.keys(thing.readAll(Tags)).sort(),
    flags: flagsOf(thing).sort(),
    behaviors: Object.fromEntries(authorable.map((each) => [each.type.name, settingsOf(each)])),
    events: Object.entries(thing.readAll(Chains))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, chain]) => chain),
  };
  const filled = Object.entries(value).filter(([, each]) => Object.keys(each ?? {}).length > 0);
  return JSON.parse(JSON.stringify(Object.fromEntries(filled)));
}

/** The fields of a behavior that builders may see and set. */
export function settingsOf({ type, state }: Behavior): JsonObject {
  const shown = Object.entries(state).filter(([field]) => isAuthorable(type, field));
  return Object.fromEntries(shown) as JsonObject;
}

/** Changes a Thing that has no placement, in just those values where it differs from `value`. */
export function setLiveValue(thing: Thing, value: JsonObject): void {
  // A part is the one kind with no defaults, so these templates hold nothing but the values.
  const resolve = (options: JsonObject): Resolved =>
    libraryOf(thing.world).resolve("part", { name: thing.name, ...options });
  const [before, after] = [resolve(liveValue(thing)), resolve(value)];
  const { headcount } = blueprintOf(thing.world);
  const known = headcount.faultsOf(before);
  const fault = headcount.faultsOf(after).find((each) => !known.includes(each));
  if (fault) refuse(fault);

  writeDifferences(thing, before.template.values, after.template.values);
  for (const { type } of before.template.behaviors) {
    const isKept = after.template.behaviors.some((other) => other.type === type);
    if (!isKept) for (const behavior of thing.findAll(type)) thing.detach(behavior);
  }
  for (const { type, state } of after.template.behaviors) {
    const old = before.template.behaviors.find((other) => other.type === type)?.state;
    const [behavior, changes] = [thing.find(type), differences(old ?? state, state)];
    if (!behavior) thing.attach(type, state);
    behavior?.update(changes);
    behavior?.followKind(Object.keys(changes));
  }
}
