import { ownValue } from "../../engine/core/json.ts";

/** Gives the next answer for a field: a single one each time, or those of a list until it runs out. */
export function answersInOrder(
  answers: Readonly<Record<string, string | readonly string[]>> | undefined,
): (field: string) => string | undefined {
  const timesAsked = new Map<string, number>();
  return (field) => {
    const given = ownValue(answers, field);
    const times = timesAsked.get(field) ?? 0;
    timesAsked.set(field, times + 1);
    return Array.isArray(given) ? given[times] : (given as string | undefined);
  };
}
