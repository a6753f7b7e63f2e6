import { toTenths } from "../speed/figures.ts";

/** Every other size is compared with this one. */
export const BASE_ROOMS = 1000;

export interface Figure {
  readonly what: string;
  readonly unit: "ms" | "MB";
  readonly value: number;
  /** The yardstick, from the same run. */
  readonly against?: number;
  /** The most that the ratio may be. */
  readonly target?: number;
}

/** The most that a ratio may be up to 100,000 rooms, and up to 1,000,000. */
export type Targets = readonly [number, number];

export function roomsLabel(rooms: number): string {
  return `${rooms.toLocaleString("en")} rooms`;
}

/** One figure for each size, against that of the base. */
export function bySize(
  what: string,
  unit: Figure["unit"],
  values: ReadonlyMap<number, number>,
  targets?: Targets,
): Figure[] {
  return [...values].map(([rooms, value]) => {
    const figure = { what: `${what}, ${roomsLabel(rooms)}`, unit, value };
    if (rooms === BASE_ROOMS) return figure;
    const target = rooms > 1_000_000 ? undefined : targets?.[rooms > 100_000 ? 1 : 0];
    return { ...figure, against: values.get(BASE_ROOMS), target };
  });
}

/** Undefined if it has no target. */
export function isMet({ value, against, target }: Figure): boolean | undefined {
  return against === undefined || target === undefined ? undefined : value / against <= target;
}

export function printFigures(title: string, figures: readonly Figure[]): void {
  const rows = [["", "figure", "against", "ratio", "target", ""], ...figures.map(cellsOf)];
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  console.log(`\n${title}`);
  for (const row of rows) {
    const cells = row.map((cell, at) => (at ? cell.padStart(width(at)) : cell.padEnd(width(at))));
    console.log(`  ${cells.join("  ")}`.trimEnd());
  }
}

function cellsOf(figure: Figure): string[] {
  const { what, unit, value, against, target } = figure;
  const amount = (n: number): string =>
    `${(Math.abs(n) < 100 ? toTenths(n) : Math.round(n)).toLocaleString("en")} ${unit}`;
  const met = isMet(figure);
  return [
    what,
    amount(value),
    against === undefined ? "" : amount(against),
    against === undefined ? "" : `${(value / against).toFixed(2)}×`,
    target === undefined ? "" : `${target}×`,
    met === undefined ? "" : met ? "met" : "MISSED",
  ];
}
