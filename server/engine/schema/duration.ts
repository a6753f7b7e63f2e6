import ms, { type StringValue } from "ms";
import { z } from "zod";
import { marks } from "./marks.ts";

const UNITS =
  "ms|msecs?|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?|y|yrs?|years?";

/** The schema of a length of time with its unit, such as "30s" or "2h". */
export const duration = z
  .string()
  .regex(
    new RegExp(`^(\\d{1,9}|\\d{0,9}\\.\\d+) *(${UNITS})$`),
    "Write a duration with its unit, as one number such as 30s, 90m or 2h",
  )
  .register(marks, { isDuration: true });

/** How long a `duration` is. For a timer, pass the result to `world.ticksIn`. */
export function millisecondsIn(text: string): number {
  return ms(text as StringValue);
}
