/** How long one of Circle's hours lasts. */
export const HOUR_MS = 75_000;
