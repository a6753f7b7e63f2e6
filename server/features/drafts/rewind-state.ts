import equal from "fast-deep-equal";
import { Chains } from "../../engine/chains/binding.ts";
import { Flags } from "../../engine/chains/flags.ts";
import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import type { StoredBehavior, ThingRow } from "../../engine/core/store.ts";
import { restoreBehaviors, storeBehaviors } from "../../engine/core/stored-behaviors.ts";
import type { Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { instancesOn } from "../../engine/core/whole-thing.ts";
import { hasChangedKind } from "../../engine/kinds/change-kind.ts";
import { optionsIn, withOptions } from "../../engine/kinds/create.ts";
import {
  Attributes,
  ChangedParts,
  MaterialState,
  Properties,
  Tags,
} from "../../engine/kinds/value-groups.ts";

/** Says which behaviors stay as they are now. It is given undefined for one that the game does not know. */
export type IsKept = (type: BehaviorType | undefined) => boolean;

/** The values of a character that play changes. The others, such as their name, are the player's affair. */
const PLAYED = [Attributes, Properties, Tags, Flags, Chains, MaterialState, ChangedParts];

export const isKeptFromDrafts: IsKept = (type) => type?.options.keptFromDrafts === true;

/** A character's own values, with those that play changes taken from an earlier row. */
export function ownOfCharacter(character: Thing, row: ThingRow): Values {
  const isPlayed = ([name]: [string, unknown]): boolean =>
    PLAYED.some((group) => group.name === name);
  return Object.fromEntries([
    ...Object.entries(character.state.own).filter((group) => !isPlayed(group)),
    ...Object.entries(row.own as Values).filter(isPlayed),
  ]);
}

/** Takes back what `changeKind` has done since a translated row was made. */
export function rewindKind(thing: Thing, row: ThingRow): void {
  const { world, state } = thing;
  if (thing.kind === row.kind || !hasChangedKind(state.own)) return;
  thing.change({ own: withOptions(state.own, optionsIn(row.own as Values)) });
  world.things.retemplate(thing, world.use(RowReader).templateOf(row));
}

/** Gives a Thing earlier values and behaviors, with no `created` or `updated` hook. @returns whether any differed. */
export function rewindState(
  thing: Thing,
  own: Values,
  stored: readonly StoredBehavior[],
  isKept = isKeptFromDrafts,
): boolean {
  const behaviors = withoutKept(thing, stored, isKept);
  const areBehaviorsAlike = equal(behaviorsToRewind(thing, isKept), behaviors);
  if (areBehaviorsAlike && equal(asStored(own), asStored(thing.state.own))) return false;
  thing.change({ own });
  if (!areBehaviorsAlike) replaceBehaviors(thing, behaviors, isKept);
  thing.markChanged();
  thing.publish(Altered, { thing });
  return true;
}

export function behaviorsToRewind(thing: Thing, isKept = isKeptFromDrafts): StoredBehavior[] {
  return withoutKept(thing, storeBehaviors(thing, thing.state.behaviors), isKept);
}

function replaceBehaviors(thing: Thing, stored: readonly StoredBehavior[], isKept: IsKept): void {
  const kept = thing.behaviors.filter(({ type }) => isKept(type));
  const keptOfParts = storeBehaviors(thing, thing.state.behaviors).filter(
    ({ name, part }) => part !== undefined && isKept(thing.world.rules.behaviors.get(name)),
  );
  for (const behavior of instancesOn(thing)) if (!kept.includes(behavior)) behavior.deactivate();
  const { running, ...rest } = restoreBehaviors(thing, [...stored, ...keptOfParts]);
  const restored = running.filter(({ type }) => !isKept(type));
  thing.change({ behaviors: { ...rest, running: [...restored, ...kept] } });
  for (const behavior of instancesOn(thing)) if (!kept.includes(behavior)) behavior.activate();
}

function withoutKept(
  { world }: Thing,
  stored: readonly StoredBehavior[],
  isKept: IsKept,
): StoredBehavior[] {
  return asStored(stored.filter(({ name }) => !isKept(world.rules.behaviors.get(name))));
}

/** Without the fields that are undefined, so that it compares alike after a restart. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
