import equal from "fast-deep-equal";
import { type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Template, Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { isInPlace, isTaken, planOf } from "../blueprint/placed-things.ts";
import { playerHolding } from "../characters/player.ts";
import { isBrought } from "../drafts/draft-visits.ts";

export function isHeldByPlayer(thing: Thing): boolean {
  return playerHolding(thing.parent) !== undefined || isBrought(thing);
}

/** Starts the behaviors that a builder's edit has given a Thing. */
export function startNewBehaviors(thing: Thing, before: Template): void {
  if (isHeldByPlayer(thing)) return;
  for (const behavior of thing.behaviors)
    if (behavior.base && !stateIn(before, behavior.type.name)) behavior.run("created");
}

/** Makes a builder's edit of one Thing show: where its template has changed, what play did to the same value gives way. */
export function putEditOverPlay(thing: Thing, before: Template): void {
  startNewBehaviors(thing, before);
  const plan = planOf(thing);
  if (isTaken(thing) && !(plan && isInPlace(thing, plan))) return;
  writeDifferences(thing, before.values, thing.template.values);
  for (const behavior of thing.behaviors) {
    const [old, now] = [before, thing.template].map((each) => stateIn(each, behavior.type.name));
    // One with no base was added in play, and stands in for the template's.
    if (now && (old || !behavior.base)) {
      behavior.update(differences(old, now));
      behavior.followKind(Object.keys(differences(old, now)));
    } else if (old) thing.detach(behavior);
  }
}

/** Gives a Thing each value of `after` that is not the same in `before`. One that is its template's follows that again. */
export function writeDifferences(thing: Thing, before: Values, after: Values): void {
  for (const name of Object.keys({ ...before, ...after })) {
    for (const [key, value] of Object.entries(differences(before[name], after[name]))) {
      thing.write({ name }, key, value);
      thing.followTemplate(name, key);
    }
  }
}

/** The fields that have changed, with `undefined` for those that are gone. */
export function differences(before: JsonObject = {}, after: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    Object.keys({ ...before, ...after })
      .filter((key) => !equal(ownValue(before, key), ownValue(after, key)))
      .map((key) => [key, ownValue(after, key)]),
  );
}

function stateIn({ behaviors }: Template, name: string): JsonObject | undefined {
  return behaviors.find(({ type }) => type.name === name)?.state;
}
