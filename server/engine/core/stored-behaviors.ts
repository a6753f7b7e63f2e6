import { Behavior } from "./behavior.ts";
import type { BehaviorType } from "./behavior-type.ts";
import { groupBy } from "./group-by.ts";
import type { JsonObject } from "./json.ts";
import { type Part, partAt } from "./part.ts";
import { cannotRest } from "./part-behaviors.ts";
import { upgrade, upgradeEntry } from "./state-upgrades.ts";
import type { StoredBehavior } from "./store.ts";
import { type Template, templateAt } from "./template.ts";
import type { Thing } from "./thing.ts";

export interface BehaviorSet {
  readonly running: readonly Behavior[];
  /** Stored state that the running game, or the Thing's kind as it now is, cannot use. It is written back untouched. */
  readonly dormant: readonly StoredBehavior[];
  /** By path, the sets of those parts that are not resting. */
  readonly parts?: ReadonlyMap<string, BehaviorSet>;
}

export const NO_BEHAVIORS: BehaviorSet = { running: [], dormant: [] };

/** Leaves out each behavior that play has left as the kind gives it. */
export function storeBehaviors({ template }: Thing, set: BehaviorSet): StoredBehavior[] {
  const stored = storeSet(template, set);
  for (const part of set.parts ? [...set.parts.keys()].sort() : []) {
    const entries = storeSet(templateAt(template, part), set.parts?.get(part) ?? NO_BEHAVIORS);
    for (const entry of entries) stored.push({ ...entry, part });
  }
  return stored;
}

/** The kind's behaviors with their stored changes, then those that were added in play. */
export function restoreBehaviors(thing: Thing, stored: readonly StoredBehavior[]): BehaviorSet {
  const { template } = thing;
  if (!template.liveParts && stored.every(({ part }) => part === undefined))
    return restoreSet(thing, stored);

  const byPart = groupBy(stored, ({ part }) => part);
  const restless = (template.liveParts ?? []).filter((path) =>
    templateAt(template, path)?.behaviors.some(({ type }) => cannotRest(type)),
  );
  const parts = new Map<string, BehaviorSet>();
  for (const path of new Set([...restless, ...byPart.keys()])) {
    if (path === undefined) continue;
    const [part, entries] = [partAt(thing, path), byPart.get(path) ?? []];
    // The state of a part that the kind has lost waits for its return.
    parts.set(path, part ? restoreSet(part, entries) : { running: [], dormant: entries });
  }
  const own = restoreSet(thing, byPart.get(undefined) ?? []);
  return parts.size > 0 ? { ...own, parts } : own;
}

function storeSet(
  template: Template | undefined,
  { running, dormant }: BehaviorSet,
): StoredBehavior[] {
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
  for (const { type } of template?.behaviors ?? []) {
    const isRunning = running.some((behavior) => behavior.type === type && behavior.base);
    if (!isRunning && !dormant.some(({ name }) => name === type.name))
      stored.push({ name: type.name, version: type.version });
  }
  return stored;
}

function restoreSet(on: Thing | Part, stored: readonly StoredBehavior[]): BehaviorSet {
  const { template, world } = on;
  if (stored.length + template.behaviors.length === 0) return NO_BEHAVIORS;
  const running: Behavior[] = [];
  for (const { type, state: base } of template.behaviors) {
    const entries = stored.filter((entry) => entry.name === type.name);
    const changed = entries.find((entry) => entry.own);
    if (changed && changed.version <= type.version) running.push(rebased(type, on, changed, base));
    else if (entries.length === 0) running.push(new Behavior(type, on, base, base));
  }
  if (stored.length === 0) return { running, dormant: NO_BEHAVIORS.dormant };

  const dormant: StoredBehavior[] = [];
  for (const entry of stored) {
    const type = world.rules.behaviors.get(entry.name);
    if (!type || (entry.state && entry.version > type.version)) dormant.push(entry);
    else if (entry.state && !entry.own)
      running.push(new Behavior(type, on, upgrade(type, entry), undefined, entry.timers));
    else if (!template.behaviors.some((given) => given.type === type)) dormant.push(entry);
  }
  return { running, dormant };
}

function rebased(
  type: BehaviorType,
  on: Thing | Part,
  entry: StoredBehavior,
  base: JsonObject,
): Behavior {
  const { state = {}, own = [], timers } = upgradeEntry(type, entry);
  const changes = Object.fromEntries(own.map((field) => [field, state[field]]));
  return new Behavior(type, on, Object.freeze({ ...base, ...changes }), base, timers, own);
}
