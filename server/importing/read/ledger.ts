import { type Finding, formatFindings, type Location } from "../../content/finding.ts";
import { figures, Losses } from "./losses.ts";

interface Omission extends Finding {
  /** Set if the summary counts it by this name, as it does flags. */
  readonly name?: string;
}

/** How many faults, and how many names under one cause, fit a terminal. */
const MOST_IN_SUMMARY = 10;

/** Keeps account of an import: what was converted, what was not and why, and what could not be read. */
export class Ledger {
  readonly converted = new Map<string, number>();
  readonly faults: Finding[] = [];
  readonly losses = new Losses();
  /** Guesses about the whole world, which its owner should check. */
  readonly cautions: string[] = [];
  readonly #omissions = new Map<string, Omission[]>();

  /** `what` is a plural, such as "rooms". */
  count(what: string, by = 1): void {
    this.converted.set(what, (this.converted.get(what) ?? 0) + by);
  }

  /** Something is wrong with the files themselves. */
  fault(at: Location, message: string): void {
    this.faults.push({ at, message });
  }

  /** A fault that costs a whole record or file. */
  lose(noun: string, at: Location, message: string, cause = message): void {
    this.fault(at, message);
    this.losses.lose(noun, { at, message, cause });
  }

  omit(cause: string, at: Location, which: string): void {
    this.#under(cause).push({ at, message: which });
  }

  omitEach(cause: string, at: Location, names: readonly string[]): void {
    for (const name of names) this.#under(cause).push({ at, message: name, name });
  }

  /** With at most `most` faults, and as many names under each cause. */
  summary(most = MOST_IN_SUMMARY): string[] {
    const omissions = this.#causes().flatMap(([cause, all]) => [
      row(all.length, cause),
      ...byName(all, most),
    ]);
    const converted = [...this.converted].map(([what, count]) =>
      row(count, count === 1 ? singular(what) : what),
    );
    const lost = this.losses.all().map(([count, ofHowMany]) => row(count, ofHowMany));
    return [
      ...headed("Faults in the files:", capped(formatFindings(this.faults), most)),
      ...headed("Converted:", converted),
      ...headed("Not converted:", omissions),
      ...headed("Could not be read:", lost),
      ...headed(
        "Check these:",
        this.cautions.map((caution) => `  ${caution}`),
      ),
    ];
  }

  /** The summary with nothing cut, and then the place of each omission. */
  fullReport(): string[] {
    const details = this.#causes().flatMap(([cause, all]) => ["", cause, ...formatFindings(all)]);
    return [...this.summary(Number.POSITIVE_INFINITY), ...details];
  }

  #under(cause: string): Omission[] {
    const all = this.#omissions.get(cause) ?? [];
    this.#omissions.set(cause, all);
    return all;
  }

  #causes(): [string, Omission[]][] {
    return [...this.#omissions].sort(([a], [b]) => a.localeCompare(b, "en"));
  }
}

function headed(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines] : [];
}

function capped(items: readonly string[], most: number): readonly string[] {
  if (items.length <= most) return items;
  return [...items.slice(0, most), `and ${figures(items.length - most)} more in the report`];
}

function row(count: number, label: string): string {
  return `${figures(count).padStart(8)}  ${label}`;
}

/** Of the first plural in it: "help entries", "boards in rooms". */
function singular(label: string): string {
  return label.replace(/ies\b|(?<=ss|sh|ch|x)es\b|(?<!s)s\b/, (end) => (end === "ies" ? "y" : ""));
}

function byName(omissions: readonly Omission[], most: number): string[] {
  const counts = new Map<string, number>();
  for (const { name } of omissions) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  const listed = [...counts].sort(([, a], [, b]) => b - a).map(([name, n]) => `${name} ${n}`);
  return listed.length > 0 ? [`${" ".repeat(12)}${capped(listed, most).join(", ")}`] : [];
}
