import { type Line, likenessOfLine } from "./lines.ts";
import type { Pairing } from "./pairing.ts";

/** What a lower `count` leaves over follows its line's later wording and room, so a higher one finds it again. */
export class Spares {
  readonly #pairing: Pairing;
  readonly #stayed: ReadonlyMap<string, string | undefined>;
  readonly #bySerial: ReadonlyMap<string | undefined, Line>;

  constructor(pairing: Pairing) {
    const { pairs } = pairing;
    this.#pairing = pairing;
    const sure = pairs.filter(({ doubts }) => doubts.length === 0);
    this.#stayed = new Map(sure.map(({ old }) => [twinsOf(old), old.serial]));
    this.#bySerial = new Map(pairs.map(({ line }) => [line.serial, line]));
  }

  /** For a line that the files have just lost. */
  note(old: Line): Line {
    return { ...old, twin: this.#stayed.get(twinsOf(old)) };
  }

  follow(old: Line): Line {
    if (!this.#pairing.isFree(old)) return { ...old, twin: undefined };
    const twin = old.twin === undefined ? undefined : this.#bySerial.get(old.twin);
    // An `id` finds it, however it is worded.
    return twin && !old.placement.id ? { ...old, room: twin.room, placement: twin.placement } : old;
  }
}

/** The same for the lines that one `count` made. */
export function twinsOf(old: Line): string {
  return `${old.room} ${old.holder?.serial} ${likenessOfLine(old)}`;
}
