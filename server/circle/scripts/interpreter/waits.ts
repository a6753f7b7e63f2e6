import type { World } from "hearthwild";
import { timeIn } from "hearthwild/kits";
import { HOUR_MS } from "../../facts/hours.ts";
import { toInteger } from "../language/values.ts";

/** The real server's unit of time, and that of a `wait` that names none. */
export const PULSE_MS = 100;
const MINUTES_IN_DAY = 24 * 60;

/** How long `wait 5`, `wait 2 s`, `wait 1 t` or `wait until 14:30` lasts, in milliseconds. */
export function lengthOfWait(world: World, written: string): number {
  const [, hours, minutes] = /^until\s+(\d{1,2}?):?(\d\d)?\s*$/i.exec(written) ?? [];
  if (hours !== undefined) {
    const { hour, minute } = timeIn(world);
    const left = (Number(hours) - hour) * 60 + Number(minutes ?? 0) - minute;
    return ((left > 0 ? left : left + MINUTES_IN_DAY) * HOUR_MS) / 60;
  }
  const unit = /^\d+\s*([st])/.exec(written)?.[1];
  return toInteger(written) * (unit === "t" ? HOUR_MS : unit === "s" ? 1000 : PULSE_MS);
}
