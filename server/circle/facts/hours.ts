/** How long one of Circle's hours lasts. */
export const HOUR_SECONDS = 75;
export const HOUR_MS = HOUR_SECONDS * 1000;
