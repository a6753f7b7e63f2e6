/** A set of whole numbers, as rising runs that do not touch. Serials are given in a row, so a million take a few runs. */
export type Ranges = readonly (readonly [first: number, last: number])[];

export function inRanges(ranges: Ranges, number: number): boolean {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const [first = 0, last = 0] = ranges[middle] ?? [];
    if (number < first) high = middle;
    else if (number > last) low = middle + 1;
    else return number >= first;
  }
  return false;
}

export function withNumbers(ranges: Ranges, numbers: readonly number[]): Ranges {
  const all = [...ranges, ...numbers.map((number) => [number, number] as const)];
  const joined: [number, number][] = [];
  for (const [first, last] of all.sort(([a], [b]) => a - b)) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export function numberOfSerial(serial: string): number {
  return Number.parseInt(serial, 36);
}
