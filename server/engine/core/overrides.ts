import equal from "fast-deep-equal";
import { type Json, ownValue, storable } from "./json.ts";
import type { ValueGroup, Values } from "./template.ts";

// A Thing's own values hold only what differs from its template; null marks a value that was removed.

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
  const inherited = ownValue(base[group.name], key);
  const override = equal(value, inherited) ? undefined : storable(value ?? null);
  if (equal(override, ownValue(own[group.name], key))) return own;

  const { [group.name]: values, ...otherGroups } = own;
  const { [key]: _replaced, ...others } = values ?? {};
  const next = override === undefined ? others : { ...values, [storable(key)]: override };
  return Object.keys(next).length > 0 ? { ...own, [group.name]: next } : otherGroups;
}
