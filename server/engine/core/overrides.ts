import equal from "fast-deep-equal";
import { type Json, ownValue, storable } from "./json.ts";
import type { ValueGroup, Values } from "./template.ts";

// A Thing's own values hold only what has been changed on it; null marks a value that was removed.

export function readOverridden<Value extends Json>(
  own: Values,
  base: Values,
  group: ValueGroup<Value>,
  key: string,
): Value | undefined {
  const value = ownValue(own[group.name], key);
  const found = value === undefined ? ownValue(base[group.name], key) : value;
  return (found ?? undefined) as Value | undefined;
}

export function readAllOverridden<Value extends Json>(
  own: Values,
  base: Values,
  group: ValueGroup<Value>,
): Readonly<Record<string, Value>> {
  const merged = Object.entries({ ...base[group.name], ...own[group.name] });
  return Object.fromEntries(merged.filter(([, value]) => value !== null)) as Record<string, Value>;
}

/** @returns the same object if nothing changes. */
export function withOverride(
  own: Values,
  base: Values,
  group: ValueGroup<Json>,
  key: string,
  value: Json | undefined,
): Values {
  if (equal(value, readOverridden(own, base, group, key))) return own;
  const isInherited = ownValue(base[group.name], key) !== undefined;
  if (value === undefined && !isInherited) return withoutOverride(own, group.name, key);
  return { ...own, [group.name]: { ...own[group.name], [storable(key)]: storable(value ?? null) } };
}

/** Drops an override that says just what the template does. @returns the same object if there is none. */
export function withoutEcho(own: Values, base: Values, group: string, key: string): Values {
  const isEcho = equal(ownValue(own[group], key), ownValue(base[group], key) ?? null);
  return isEcho ? withoutOverride(own, group, key) : own;
}

function withoutOverride(own: Values, group: string, key: string): Values {
  const { [group]: values, ...otherGroups } = own;
  const { [key]: _dropped, ...others } = values ?? {};
  return Object.keys(others).length > 0 ? { ...own, [group]: others } : otherGroups;
}
