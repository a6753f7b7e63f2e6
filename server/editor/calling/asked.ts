import { z } from "zod";
import { KEY_PATTERN } from "../../../shared/editor/values.ts";
import { areaOfDefinition, parseKey } from "../../engine/compiler/definitions.ts";
import { isJsonObject, type Json, type JsonObject } from "../../engine/core/json.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { cleaned } from "../../engine/schema/clean.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { requireEditor } from "../../staff/building/editing/ownership.ts";

// What calls are asked with. Text is cleaned as that of a world file is.

const DEEPEST = 64;
/** A map that had one of these could be neither compared nor quoted. */
const UNFIT_KEYS = ["__proto__", "toString", "valueOf"];

export const TEXT = z
  .string()
  .max(300)
  .transform((text) => cleaned(text) as string);

export const AREA = TEXT.pipe(z.string().regex(/^[^\s/:]+$/, "must be an area's key"));

export const KEY = TEXT.pipe(z.string().regex(KEY_PATTERN, "must be area:KEY or TYPE:AREA/KEY"));

export const VALUE = z
  .custom<JsonObject>(isJsonObject, "must be a map")
  .refine((value) => isWithin(value, DEEPEST), `must be nested ${DEEPEST} deep at most`)
  .transform((value) => cleanedThroughout(value) as JsonObject)
  .refine((value) => !hasUnfitKey(value), `must have no key ${UNFIT_KEYS.join(", ")}`);

export function typeOf({ world }: Thing, key: string): DefinitionType {
  const { type } = parseKey(key);
  return blueprintOf(world).compiler.types.get(type) ?? refuse(`This game has no "${type}".`);
}

/** Refuses a key that is not of a definition in one of the builder's areas. */
export function requireOwnKey(builder: Thing, key: string): void {
  requireEditor(builder, areaOfDefinition(key));
  typeOf(builder, key);
}

function isWithin(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isWithin(inner, depth - 1));
}

function hasUnfitKey(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, inner]) => UNFIT_KEYS.includes(key) || hasUnfitKey(inner),
  );
}

function cleanedThroughout(value: Json | undefined): unknown {
  if (Array.isArray(value)) return value.map(cleanedThroughout);
  if (!isJsonObject(value)) return cleaned(value);
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [cleaned(field), cleanedThroughout(inner)]),
  );
}
