import { inspect } from "node:util";
import type { JobSummary } from "hearthwild/protocol";
import type { StoredJob } from "../../engine/core/enqueue.ts";

const LONGEST_TEXT = 300;

/** What stays in memory of a job. Its payload is read again for each try. */
export function summaryOf(id: string, job: StoredJob, isListed: boolean): JobSummary {
  const { name, enqueuedAt, tries, error, gaveUp } = job;
  const state = !isListed ? "unknown" : gaveUp ? "gave-up" : "waiting";
  const payload = shortened(JSON.stringify(job.payload) ?? "");
  return { id, name, state, enqueuedAt, tries, error, payload };
}

export function isStuck({ state }: JobSummary): boolean {
  return state === "gave-up" || state === "unknown";
}

/** Anything that was thrown, as text that can be stored. `fetch` keeps what matters in the cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error))
    return shortened(typeof error === "string" ? error : inspect(error));
  const cause = error.cause instanceof Error ? ` (${error.cause.message})` : "";
  return shortened(error.message + cause);
}

function shortened(text: string): string {
  const start = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  // The copy mends a surrogate that was cut in half, and lets go of the long text that a slice would hold.
  return Buffer.from(start.replaceAll("\0", "")).toString();
}
