import { type Direction, parseDirection } from "hearthwild/protocol";

export interface Leg {
  readonly direction: Direction;
  readonly count: number;
}

const LEG = /([1-9]\d*)?(ne|nw|se|sw|[neswud]) */giy;

/** Reads `3n2e`. Without a number it is no speedwalk, or `use` and `news` would be. */
export function parseSpeedwalk(text: string): Leg[] | undefined {
  const matches = [...text.matchAll(LEG)];
  if (!/\d/.test(text) || matches.map(([leg]) => leg).join("") !== text) return undefined;
  return matches.flatMap(([, count = "1", word = ""]) => {
    const direction = parseDirection(word);
    return direction ? { direction, count: Number(count) } : [];
  });
}
