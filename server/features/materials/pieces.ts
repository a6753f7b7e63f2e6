import { allPartsOf, type Part, partAt } from "../../engine/core/part.ts";
import type { Template } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";

/** Every move asks, and a body has thirty parts, so each template's are gone through once. */
const pathsByTemplate = new WeakMap<Template, readonly string[]>();

/**
 * What fire and weather work on: a Thing, and if it has the property `piecemeal`, each of its parts
 * that is of another material than what it is a piece of.
 */
export function piecesOf(thing: Thing): (Thing | Part)[] {
  let paths = pathsByTemplate.get(thing.template);
  if (!paths) {
    const unlike = allPartsOf(thing).filter((part) => materialOf(part) !== materialOf(part.whole));
    paths = unlike.map(({ path }) => path);
    pathsByTemplate.set(thing.template, paths);
  }
  if (paths.length === 0 || !hasProperty(thing, "piecemeal")) return [thing];
  return [thing, ...paths.flatMap((path) => partAt(thing, path) ?? [])];
}
