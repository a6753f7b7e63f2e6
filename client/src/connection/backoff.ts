const FIRST_MS = 500;
const LONGEST_MS = 10_000;

/** Doubles with each failure. The jitter keeps a restarted server from meeting everyone at once. */
export function backoffMs(failures: number, random: number): number {
  const ceiling = Math.min(LONGEST_MS, FIRST_MS * 2 ** failures);
  return ceiling * (0.5 + random / 2);
}
