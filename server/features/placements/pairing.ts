import { groupBy } from "../../engine/core/group-by.ts";
import { type Line, likenessOfLine } from "./lines.ts";
import type { Sign, Stake } from "./signs.ts";

/** A new line that has been taken for an old one. */
export interface Pair {
  readonly old: Line;
  readonly line: Line;
  /** If players have one of these in the old line's Thing, the pairing must not stand. */
  readonly doubts: readonly Stake[];
  /** The old lines that a weak sign could not tell from that one. */
  readonly rivals: readonly Line[];
}

/** Hands the serials of old lines to new ones, each at most once. */
export class Pairing {
  readonly pairs: Pair[] = [];
  readonly #claimed: Set<string | undefined>;

  /** `claimed` are the serials that lines which have not changed still have. */
  constructor(claimed: Iterable<string>) {
    this.#claimed = new Set(claimed);
  }

  isFree({ serial }: Line): boolean {
    return !this.#claimed.has(serial);
  }

  /** Tries each sign in turn. `doubts` hold for every pair that this makes. */
  pair(
    olds: readonly Line[],
    lines: readonly Line[],
    signs: readonly Sign[],
    doubts: readonly Stake[] = [],
  ): void {
    for (const sign of signs) {
      const free = olds.filter((old) => this.isFree(old));
      const open = lines.filter(
        ({ serial, placement }) => !serial && !(sign.isWeak && placement.id),
      );
      if (free.length === 0 || open.length === 0) return;
      const waiting = groupBy(free, (old) => sign.keyOf(old, true));
      for (const [key, alike] of groupBy(open, (line) => sign.keyOf(line, false)))
        if (key !== undefined) this.#pairInOrder(waiting.get(key) ?? [], alike, sign, doubts);
    }
  }

  /** Pairs what is inside the lines that have been paired, and what is inside those. */
  pairInsides(signs: readonly Sign[]): void {
    for (const { old, line } of this.pairs) this.pair(old.inside, line.inside, signs);
  }

  #pairInOrder(
    olds: readonly Line[],
    lines: readonly Line[],
    sign: Sign,
    doubts: readonly Stake[],
  ): void {
    const isOnlyChoice = areAllAlike(olds) && areAllAlike(lines);
    const rivals = sign.isWeak && !isOnlyChoice ? olds : [];
    let first = 0;
    for (const line of lines) {
      while (olds[first] && !this.isFree(olds[first] as Line)) first += 1;
      const old = this.#firstFit(olds, first, line);
      if (!old) continue;
      line.serial = old.serial;
      this.#claimed.add(old.serial);
      this.pairs.push({
        old,
        line,
        rivals,
        doubts: [...doubts, ...sign.doubts(old, line, isOnlyChoice)],
      });
    }
  }

  #firstFit(olds: readonly Line[], first: number, { placement: { id } }: Line): Line | undefined {
    for (let index = first, old = olds[index]; old; old = olds[++index]) {
      const hasOtherId = id !== undefined && (old.placement.id ?? id) !== id;
      if (this.isFree(old) && !hasOtherId) return old;
    }
    return undefined;
  }
}

/** Versions of one placement count as one. */
function areAllAlike(lines: readonly Line[]): boolean {
  const isOne = lines.every(({ serial }) => serial !== undefined && serial === lines[0]?.serial);
  return isOne || new Set(lines.map(likenessOfLine)).size === 1;
}
