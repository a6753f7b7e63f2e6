import { deepEqual } from "node:assert/strict";

interface Entry {
  readonly level: string;
  readonly msg: string;
}

const OF_A_SCRIPT = /^DG script \S+, line \d+: /;

/** Collects a server's log. A script's slip is the world's own fault, and all else is ours. */
export class ServerLog {
  readonly #entries: Entry[] = [];

  /** Progress, and the warnings about the files, are not JSON. */
  readonly add = (line: string): void => {
    if (line.startsWith("{")) this.#entries.push(JSON.parse(line));
  };

  /** Each slip once, with those of a kind together. */
  get slips(): string[] {
    const slips = new Set(this.#entries.filter(isSlip).map(({ msg }) => msg));
    const cause = (slip: string): string => slip.replace(OF_A_SCRIPT, "");
    return [...slips].sort((a, b) => cause(a).localeCompare(cause(b)));
  }

  /** A turn that a fault rolled back is logged as an error, so this finds those too. */
  assertNoFaultOfOurs(): void {
    const others = this.#entries.filter((entry) => !isSlip(entry));
    deepEqual(others, [], "The server logged a fault.");
  }
}

function isSlip({ level, msg }: Entry): boolean {
  return level === "warn" && OF_A_SCRIPT.test(msg);
}
