import equal from "fast-deep-equal";
import { z } from "zod";
import { Behavior } from "./behavior.ts";
import type { BehaviorType } from "./behavior-type.ts";
import { type JsonObject, restored } from "./json.ts";
import { SetupError } from "./setup-error.ts";
import type { StoredBehavior } from "./store.ts";
import type { Thing } from "./thing.ts";

export interface BehaviorSet {
  readonly running: readonly Behavior[];
  /** Stored state that the running game cannot use. It is written back untouched. */
  readonly dormant: readonly StoredBehavior[];
}

export const NO_BEHAVIORS: BehaviorSet = { running: [], dormant: [] };

/** Leaves out each behavior that is just as the kind gives it. */
export function storeBehaviors(thing: Thing, { running, dormant }: BehaviorSet): StoredBehavior[] {
  const stored = [...dormant];
  for (const { type, base, timers, state: current } of running) {
    const state = current as JsonObject;
    if (state === base && !timers) continue;
    const own = base && differingFields(state, base);
    if (own?.length === 0 && !timers) continue;
    stored.push({ name: type.name, version: type.version, state, own, timers });
  }
  for (const { type } of thing.template.behaviors) {
    const isShed = !running.some((behavior) => behavior.type === type && behavior.base);
    if (isShed) stored.push({ name: type.name, version: type.version });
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
    if (changed)
      running.push(new Behavior(type, thing, rebase(type, changed, base), base, changed.timers));
    else if (entries.length === 0) running.push(new Behavior(type, thing, base, base));
  }
  if (stored.length === 0) return { running, dormant: NO_BEHAVIORS.dormant };

  const dormant: StoredBehavior[] = [];
  for (const entry of stored) {
    const type = world.rules.behaviors.get(entry.name);
    const wasAdded = entry.state && !entry.own;
    if (type && wasAdded)
      running.push(new Behavior(type, thing, upgrade(type, entry), undefined, entry.timers));
    else if (!type || template.lineage.size === 0) dormant.push(entry);
  }
  return { running, dormant };
}

function rebase(type: BehaviorType, entry: StoredBehavior, base: JsonObject): JsonObject {
  const state = upgrade(type, entry);
  // An upgrade may have moved values between fields, so the stored list of them no longer holds.
  const own = entry.version === type.version ? (entry.own ?? []) : differingFields(state, base);
  return Object.freeze({
    ...base,
    ...Object.fromEntries(own.map((field) => [field, state[field]])),
  });
}

/** The stored state at the running version. @throws SetupError if it does not fit. */
export function upgrade(type: BehaviorType, { version, state = {} }: StoredBehavior): JsonObject {
  if (version > type.version) {
    throw new SetupError(
      "BEHAVIOR_TOO_NEW",
      `The behavior "${type.name}" was saved at version ${version}, but this game has version ${type.version}.`,
      "Run the newer game.",
    );
  }
  const steps = type.options.upgrades?.slice(version - 1) ?? [];
  const result = type.schema.safeParse(steps.reduce((old, step) => step(old), state));
  if (result.success) return restored(result.data as JsonObject);
  throw new SetupError(
    "BEHAVIOR_STATE_INVALID",
    `The saved state of the behavior "${type.name}" does not fit its schema:\n${z.prettifyError(result.error)}\n`,
    "Add a step to its `upgrades` that converts the old state.",
  );
}

function differingFields(state: JsonObject, base: JsonObject): string[] {
  return Object.keys({ ...base, ...state }).filter((field) => !equal(state[field], base[field]));
}
