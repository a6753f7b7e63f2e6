import equal from "fast-deep-equal";
import { parseKey } from "../../engine/compiler/definitions.ts";
import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { isReworded, shapesTemplates } from "../blueprint/dependents.ts";
import { parseOrigin } from "../blueprint/origin.ts";
import type { Revision } from "../blueprint/revise.ts";
import { placementWith } from "../placements/by-serial.ts";

/** Might a revision have given a behavior to Things that are out of memory? Those follow their definitions with no write. */
export function mayGive(blueprint: Blueprint, revision: Revision, type: BehaviorType): boolean {
  return givesByKind(blueprint, revision, type) || givesByLine(blueprint, revision, type);
}

function givesByKind(blueprint: Blueprint, revision: Revision, type: BehaviorType): boolean {
  const { before, keys, farReaching } = revision;
  const isReshaped = ([key, was]: [string, JsonObject | undefined]): boolean => {
    const now = blueprint.compiler.known.get(key);
    // One that is new may be a retired one that returns.
    return shapesTemplates(key) && now !== undefined && !(was && isReworded(key, was, now));
  };
  if (![...before].some(isReshaped)) return false;
  return farReaching.length > 0 || keys.some((key) => mentions(blueprint, key, type));
}

/** Does a kind or a trait, or one that it builds on, say anything of the behavior? A function might. */
function mentions({ library, rules }: Blueprint, key: string, behavior: BehaviorType): boolean {
  const { type, id } = parseKey(key);
  if (type !== "kind" && type !== "trait") return false;
  const { catalog } = library;
  const ancestry = type === "kind" ? catalog.ancestryOf(id) : catalog.ancestryOf(undefined, [id]);
  return (ancestry?.specs ?? [])
    .flatMap((spec) => [
      spec,
      ...[spec.before, spec.after].flat().flatMap((step) => step?.set ?? []),
    ])
    .some(
      (fields) =>
        typeof fields === "function" ||
        fields.behaviors?.[behavior.name] !== undefined ||
        fields.events?.some(({ on }) => rules.triggers.get(on)?.behavior === behavior),
    );
}

/** A Thing that a player has carried off still follows its line. */
function givesByLine(
  blueprint: Blueprint,
  { before, plans }: Revision,
  type: BehaviorType,
): boolean {
  const rooms = [...before].filter(([key]) => key.startsWith("room:"));
  return plans.some(({ origin, template }) => {
    const { serial, owner } = parseOrigin(origin) ?? {};
    if (serial === undefined || !template.behaviors.some((each) => each.type === type))
      return false;
    const now = placementWith(blueprint.compiler.known.get(`room:${owner}`), serial);
    return rooms.some(([, room]) => !equal(placementWith(room, serial) ?? now, now));
  });
}
