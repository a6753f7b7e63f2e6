import { type Box, boxAround, type Point } from "./geometry.ts";

export const EDGE_PIXELS = 8;

interface Placing {
  readonly corner: Point;
  /** How far the map must slide sideways to clear the source, if there is room for that. */
  readonly slide: number;
}

/**
 * Where a popover goes, on a screen of some size. It covers as little of the source as it can, and
 * then as little of the end. Beside both is best, since that leaves the line between them clear.
 */
export function placeBeside(
  source: Box,
  end: Box,
  [wide, tall]: Point,
  [width, height]: Point,
): Placing {
  const both = boxAround(
    [source, end].flatMap(([left, top, right, bottom]): Point[] => [
      [left, top],
      [right, bottom],
    ]),
  );
  const within = (at: number, most: number): number =>
    Math.max(EDGE_PIXELS, Math.min(at, most - EDGE_PIXELS));
  const covered = ([x, y]: Point, [left, top, right, bottom]: Box): number =>
    Math.max(0, Math.min(x + wide, right) - Math.max(x, left)) *
    Math.max(0, Math.min(y + tall, bottom) - Math.max(y, top));
  const [corner = [0, 0] as const] = [both, source]
    .flatMap(([left, top, right, bottom]): Point[] => {
      const [midX, midY] = [(left + right - wide) / 2, (top + bottom - tall) / 2];
      return [
        [right, midY],
        [left - wide, midY],
        [midX, bottom],
        [midX, top - tall],
      ];
    })
    .map(([x, y]): Point => [within(x, width - wide), within(y, height - tall)])
    .sort((a, b) => {
      const gains = [source, end, both].map((box) => Math.round(covered(a, box) - covered(b, box)));
      return gains.find(Boolean) ?? 0;
    });
  const [[x], [left, , right]] = [corner, source];
  const slide = 2 * x + wide < left + right ? x + wide - left : x - right;
  const helps = covered(corner, source) > 1 && left + slide >= 0 && right + slide <= width;
  return { corner, slide: helps ? slide : 0 };
}
