import { Behavior } from "./behavior.ts";
import type { BehaviorType } from "./behavior-type.ts";
import type { JsonObject } from "./json.ts";
import { upgrade, upgradeEntry } from "./state-upgrades.ts";
import type { StoredBehavior } from "./store.ts";
import type { Thing } from "./thing.ts";

export interface BehaviorSet {
  readonly running: readonly Behavior[];
  /** Stored state that the running game, or the Thing's kind as it now is, cannot use. It is written back untouched. */
  readonly dormant: readonly StoredBehavior[];
}

export const NO_BEHAVIORS: BehaviorSet = { running: [], dormant: [] };

/** Leaves out each behavior that play has left as the kind gives it. */
export function storeBehaviors(thing: Thing, { running, dormant }: BehaviorSet): StoredBehavior[] {
  const stored = [...dormant];
  for (const { type, base, timers, changedFields, state } of running) {
    if (base && changedFields.length === 0 && !timers) continue;
    const own = base && changedFields;
    stored.push({
      name: type.name,
      version: type.version,
      state: state as JsonObject,
      own,
      timers,
    });
  }
  for (const { type } of thing.template.behaviors) {
    const isRunning = running.some((behavior) => behavior.type === type && behavior.base);
    if (!isRunning && !dormant.some(({ name }) => name === type.name))
      stored.push({ name: type.name, version: type.version });
  }
  return stored;
}

/** The kind's behaviors with their stored changes, then those that were added in play. */
export function restoreBehaviors(thing: Thing, stored: readonly StoredBehavior[]): BehaviorSet {
  const { template, world } = thing;
  if (stored.length + template.behaviors.length === 0) return NO_BEHAVIORS;
  const running: Behavior[] = [];
  for (const { type, state: base } of template.behaviors) {
    const entries = stored.filter((entry) => entry.name === type.name);
    const changed = entries.find((entry) => entry.own);
    if (changed && changed.version <= type.version)
      running.push(rebased(type, thing, changed, base));
    else if (entries.length === 0) running.push(new Behavior(type, thing, base, base));
  }
  if (stored.length === 0) return { running, dormant: NO_BEHAVIORS.dormant };

  const dormant: StoredBehavior[] = [];
  for (const entry of stored) {
    const type = world.rules.behaviors.get(entry.name);
    if (!type || (entry.state && entry.version > type.version)) dormant.push(entry);
    else if (entry.state && !entry.own)
      running.push(new Behavior(type, thing, upgrade(type, entry), undefined, entry.timers));
    else if (!template.behaviors.some((given) => given.type === type)) dormant.push(entry);
  }
  return { running, dormant };
}

/** Has it state of this type that only a newer version of the game can use? */
export function hasNewerState({ dormant }: BehaviorSet, type: BehaviorType): boolean {
  return dormant.some(({ name, version }) => name === type.name && version > type.version);
}

function rebased(
  type: BehaviorType,
  thing: Thing,
  entry: StoredBehavior,
  base: JsonObject,
): Behavior {
  const { state = {}, own = [], timers } = upgradeEntry(type, entry);
  const changes = Object.fromEntries(own.map((field) => [field, state[field]]));
  return new Behavior(type, thing, Object.freeze({ ...base, ...changes }), base, timers, own);
}
