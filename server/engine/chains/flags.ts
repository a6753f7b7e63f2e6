import { z } from "zod";
import type { ValueGroup } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";

/** What follows a flag's `=`, or `true` for a flag that has no value. */
export type FlagValue = string | true;

export const Flags: ValueGroup<FlagValue> = { name: "flags" };

export const flag = z
  .string()
  .max(500)
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*(\/[\p{L}\p{M}\p{N}_.-]+)?(=.*)?$/u,
    "Write a flag as name, name=value, module/name or module/name=value",
  );

/** "decay=5" is the flag "decay" with the value "5". */
export function parseFlag(written: string): [name: string, value: FlagValue] {
  const at = written.indexOf("=");
  return at < 0 ? [written, true] : [written.slice(0, at), written.slice(at + 1)];
}

/** Tests a flag: "shift" asks whether it is set at all, and "shift=night" whether it has that value. */
export function hasFlag(thing: Thing, written: string): boolean {
  const [name, wanted] = parseFlag(written);
  const value = thing.read(Flags, name);
  return wanted === true ? value !== undefined : value === wanted;
}

/** What follows a flag's `=`. Undefined if the flag is not set or has no value. */
export function flagValue(thing: Thing, name: string): string | undefined {
  const value = thing.read(Flags, name);
  return value === true ? undefined : value;
}

/**
 * Sets a flag, given as it is written: `aggressive`, `decay=5`, `autospell/cast=boost`.
 *
 * @example
 * ```ts
 * if (hasFlag(actor, "rats=asked")) setFlag(actor, "rats=slain");
 * ```
 */
export function setFlag(thing: Thing, written: string): void {
  thing.write(Flags, ...parseFlag(flag.parse(written)));
}

/** Removes the flag of this name, whatever its value. */
export function clearFlag(thing: Thing, written: string): void {
  thing.write(Flags, parseFlag(written)[0], undefined);
}

/** All its flags, each as it is written: `aggressive`, `decay=5`. */
export function flagsOf(thing: Thing): string[] {
  return Object.entries(thing.readAll(Flags)).map(([name, value]) =>
    value === true ? name : `${name}=${value}`,
  );
}
