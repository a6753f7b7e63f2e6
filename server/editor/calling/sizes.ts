/** In one call. Each is checked in the one turn, while every player waits. */
export const MOST_VALUES = 30_000;

/** Counts a value and all that is in it, at any depth. It stops once it is past `MOST_VALUES`. */
export function countValues(whole: unknown): number {
  const found = [whole];
  for (const value of found) {
    if (typeof value !== "object" || value === null) continue;
    for (const inner of Object.values(value))
      if (found.push(inner) > MOST_VALUES) return found.length;
  }
  return found.length;
}
