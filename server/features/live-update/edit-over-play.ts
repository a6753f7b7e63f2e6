import equal from "fast-deep-equal";
import type { Behavior } from "../../engine/core/behavior.ts";
import { type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Template, Values } from "../../engine/core/template.ts";
import { templateAt } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { allBehaviorsOf } from "../../engine/core/whole-thing.ts";
import { isInPlace, isTaken, planOf } from "../blueprint/placed-things.ts";
import { playerHolding } from "../characters/player.ts";
import { isBrought } from "../drafts/draft-visits.ts";

export function isHeldByPlayer(thing: Thing): boolean {
  return playerHolding(thing.parent) !== undefined || isBrought(thing);
}

/** Puts to work the behaviors that a builder's edit has given a Thing, or has set on its kind. */
export function startNewBehaviors(thing: Thing, before: Template): void {
  if (isPlayers(thing)) return;
  for (const behavior of allBehaviorsOf(thing)) {
    const [old, now] = [before, thing.template].map((each) => stateIn(each, behavior));
    if (behavior.base && !old) behavior.run("created");
    // One with no base was added in play, and stands in for the template's.
    else if (!behavior.base && now) behavior.update(differences(old, now));
    else if (!behavior.base && old) thing.detach(behavior);
  }
}

/** Makes a builder's edit of one Thing show: where its template has changed, what play did to the same value gives way. */
export function putEditOverPlay(thing: Thing, before: Template): void {
  if (isPlayers(thing)) return;
  startNewBehaviors(thing, before);
  writeDifferences(thing, before.values, thing.template.values);
  for (const behavior of allBehaviorsOf(thing)) {
    const old = stateIn(before, behavior);
    const changes = old && behavior.base ? differences(old, behavior.base) : {};
    behavior.update(changes);
    behavior.followKind(Object.keys(changes));
  }
}

/** A player has had it, and has not put it back. */
function isPlayers(thing: Thing): boolean {
  const plan = planOf(thing);
  return isTaken(thing) && !(plan && isInPlace(thing, plan));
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

function stateIn(whole: Template, { type, part }: Behavior): JsonObject | undefined {
  const template = part ? templateAt(whole, part.path) : whole;
  return template?.behaviors.find((given) => given.type === type)?.state;
}
