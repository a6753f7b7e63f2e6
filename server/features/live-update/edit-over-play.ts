import equal from "fast-deep-equal";
import { type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Template, Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { isHeldByPlayer } from "./demolish.ts";

/** Makes a builder's edit show: where a Thing's template has changed, what play did to the same value gives way. */
export function putEditOverPlay(thing: Thing, before: Template): void {
  if (isHeldByPlayer(thing)) return;
  writeDifferences(thing, before.values, thing.template.values);
  for (const behavior of thing.behaviors) {
    const [old, now] = [before, thing.template].map(
      ({ behaviors }) => behaviors.find(({ type }) => type === behavior.type)?.state,
    );
    // One with no base was added in play, and stands in for the template's.
    if (!old && behavior.base) behavior.run("created");
    else if (now) behavior.update(differences(old, now));
    else if (old) thing.detach(behavior);
  }
}

/** Gives a Thing each value of `after` that is not the same in `before`. */
export function writeDifferences(thing: Thing, before: Values, after: Values): void {
  for (const name of Object.keys({ ...before, ...after }))
    for (const [key, value] of Object.entries(differences(before[name], after[name])))
      thing.write({ name }, key, value);
}

/** The fields that have changed, with `undefined` for those that are gone. */
export function differences(before: JsonObject = {}, after: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    Object.keys({ ...before, ...after })
      .filter((key) => !equal(ownValue(before, key), ownValue(after, key)))
      .map((key) => [key, ownValue(after, key)]),
  );
}
