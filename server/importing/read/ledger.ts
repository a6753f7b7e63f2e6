import { type Finding, formatFindings, type Location } from "../../content/finding.ts";

interface Omission extends Finding {
  /** Set if the summary counts it by this name, as it does flags. */
  readonly name?: string;
}

/** Keeps account of an import: what was converted, what was not and why, and what could not be read. */
export class Ledger {
  readonly converted = new Map<string, number>();
  readonly faults: Finding[] = [];
  readonly #omissions = new Map<string, Omission[]>();

  count(what: string, by = 1): void {
    this.converted.set(what, (this.converted.get(what) ?? 0) + by);
  }

  /** Something is wrong with the files themselves. */
  fault(at: Location, message: string): void {
    this.faults.push({ at, message });
  }

  omit(cause: string, at: Location, which: string): void {
    this.#under(cause).push({ at, message: which });
  }

  omitEach(cause: string, at: Location, names: readonly string[]): void {
    for (const name of names) this.#under(cause).push({ at, message: name, name });
  }

  summary(): string[] {
    const omissions = this.#causes().flatMap(([cause, all]) => [
      row(all.length, cause),
      ...byName(all),
    ]);
    if (this.faults.length > 0)
      omissions.unshift(row(this.faults.length, "Faults in the files, listed above"));
    return [
      ...formatFindings(this.faults),
      "Converted:",
      ...[...this.converted].map(([what, count]) => row(count, what)),
      ...(omissions.length > 0 ? ["Not converted:", ...omissions] : []),
    ];
  }

  /** The summary, and then the place of each omission. */
  fullReport(): string[] {
    const details = this.#causes().flatMap(([cause, all]) => ["", cause, ...formatFindings(all)]);
    return [...this.summary(), ...details];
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

function row(count: number, label: string): string {
  return `${count.toLocaleString("en").padStart(8)}  ${label}`;
}

function byName(omissions: readonly Omission[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of omissions) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  const listed = [...counts].sort(([, a], [, b]) => b - a).map(([name, n]) => `${name} ${n}`);
  return listed.length > 0 ? [`${" ".repeat(12)}${listed.join(", ")}`] : [];
}
