import equal from "fast-deep-equal";
import { type Json, ownValue, storable } from "./json.ts";
import type { Section, Sections } from "./template.ts";

// A Thing's own sections hold only what differs from its template; null marks a value that was removed.

export function readLayers<Value extends Json>(
  own: Sections,
  base: Sections,
  section: Section<Value>,
  key: string,
): Value | undefined {
  const value = ownValue(own[section.name], key);
  return ((value === undefined ? ownValue(base[section.name], key) : value) ?? undefined) as
    | Value
    | undefined;
}

export function readAllLayers<Value extends Json>(
  own: Sections,
  base: Sections,
  section: Section<Value>,
): Readonly<Record<string, Value>> {
  const merged = Object.entries({ ...base[section.name], ...own[section.name] });
  return Object.fromEntries(merged.filter(([, value]) => value !== null)) as Record<string, Value>;
}

/** @returns the same object if nothing changes. */
export function withOverride(
  own: Sections,
  base: Sections,
  section: Section<Json>,
  key: string,
  value: Json | undefined,
): Sections {
  const inherited = ownValue(base[section.name], key);
  const override = equal(value, inherited) ? undefined : storable(value ?? null);
  if (equal(override, ownValue(own[section.name], key))) return own;

  const { [section.name]: values, ...otherSections } = own;
  const { [key]: _replaced, ...others } = values ?? {};
  const next = override === undefined ? others : { ...values, [storable(key)]: override };
  return Object.keys(next).length > 0 ? { ...own, [section.name]: next } : otherSections;
}
