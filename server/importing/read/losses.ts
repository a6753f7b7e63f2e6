import { type Finding, formatFindings } from "../../content/finding.ts";
import { counted } from "../../engine/words/english.ts";

/** A record or a file that could not be read. */
export interface Loss extends Finding {
  /** The message without its particulars, so that losses of one cause have the same. */
  readonly cause: string;
}

interface Tally {
  read: number;
  readonly lost: Loss[];
}

/** How many were read and how many lost of each type, such as "object" or "obj file". */
export class Losses {
  readonly #tallies = new Map<string, Tally>();

  read(noun: string): void {
    this.#of(noun).read += 1;
  }

  lose(noun: string, loss: Loss): void {
    this.#of(noun).lost.push(loss);
  }

  /** Each type that lost any, with how many and a phrase such as "of 40 objects". */
  all(): [count: number, ofHowMany: string][] {
    return [...this.#tallies]
      .filter(([, { lost }]) => lost.length > 0)
      .map(([noun, tally]) => [tally.lost.length, outOf(noun, tally)]);
  }

  /** For each type of which most were lost, a few lines that say why. */
  grave(): string[] {
    return [...this.#tallies]
      .filter(([, { read, lost }]) => lost.length > read)
      .flatMap(([noun, tally]) => {
        const alike = commonest(tally.lost);
        return [
          `${figures(tally.lost.length)} ${outOf(noun, tally)} could not be read.`,
          `  The commonest cause (${figures(alike.length)}): ${alike[0]?.cause}`,
          `  For example, ${formatFindings(alike.slice(0, 1))}`,
        ];
      });
  }

  #of(noun: string): Tally {
    const tally = this.#tallies.get(noun) ?? { read: 0, lost: [] };
    this.#tallies.set(noun, tally);
    return tally;
  }
}

export function figures(count: number): string {
  return count.toLocaleString("en");
}

function outOf(noun: string, { read, lost }: Tally): string {
  const total = read + lost.length;
  return `of ${counted(total, noun).replace(/^\d+/, figures(total))}`;
}

function commonest(losses: readonly Loss[]): Loss[] {
  const byCause = new Map<string, Loss[]>();
  for (const loss of losses) {
    const alike = byCause.get(loss.cause) ?? [];
    alike.push(loss);
    byCause.set(loss.cause, alike);
  }
  return [...byCause.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}
