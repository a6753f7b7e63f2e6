import { type StoredJob, StoredJobs } from "../../engine/core/enqueue.ts";
import type { Job, JobContext } from "../../engine/core/job.ts";
import type { SetAlarm } from "../turns/storage-link.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { contextUntil } from "./context.ts";
import { Stopping } from "./in-flight.ts";
import { reasonOf } from "./job-summary.ts";
import { withinSeconds } from "./time-limit.ts";

export interface Try {
  readonly id: string;
  readonly job: Job;
  readonly runner: TurnRunner;
  /** The job's own turns go through it too, so one that it forgot to await still comes before its end. */
  readonly turn: JobContext["turn"];
  readonly controller: AbortController;
  readonly setAlarm: SetAlarm;
  readonly onBegun: (stored: StoredJob) => void;
}

/** Tries a job once, and saves how that went. @returns what is left of it, which is nothing if it is done. */
export async function tryJob(attempt: Try): Promise<StoredJob | undefined> {
  const { id, job, runner, turn, controller } = attempt;
  const { world } = runner;
  const records = world.records(StoredJobs);
  const change = (
    how: (stored: StoredJob) => StoredJob | undefined,
  ): Promise<StoredJob | undefined> =>
    turn(() => {
      const stored = records.get(id);
      if (stored) records.set(id, how(stored));
      return records.get(id);
    });
  const fields = { job: job.name, id };

  // A try is counted before it runs, or a job that brings the server down would do so at every start.
  // One more is allowed after a last try that was cut short, which may not have begun its work.
  const begun = await change((stored) =>
    stored.tries > job.tries
      ? { ...stored, gaveUp: true, error: "The server stopped during its last tries." }
      : { ...stored, tries: stored.tries + 1 },
  );
  if (begun?.gaveUp) world.log.error({ ...fields, err: new Error(begun.error) }, GAVE_UP);
  if (!begun || begun.gaveUp) return begun;
  attempt.onBegun(begun);

  try {
    // It gets a copy, since what is stored is frozen.
    const run = (): unknown => job.run(structuredClone(begun.payload), contextOf(attempt, begun));
    await withinSeconds(job.timeoutSeconds, controller, run, attempt.setAlarm);
  } catch (err) {
    if (controller.signal.reason instanceof Stopping) return begun;
    // What the try has left running must not go on beside the next.
    controller.abort(err);
    const gaveUp = begun.tries >= job.tries;
    const left = await change((stored) => ({ ...stored, gaveUp, error: reasonOf(err) }));
    if (!left) world.log.error({ ...fields, err }, "A job failed after its `finish`, and is done");
    else if (gaveUp) world.log.error({ ...fields, err }, GAVE_UP);
    else world.log.warn({ ...fields, err, tries: left.tries }, "A job failed, and will be retried");
    return left;
  }
  return change(() => undefined);
}

const GAVE_UP = "A job gave up. Retry or discard it on the admin page";

function contextOf({ id, runner, turn, controller }: Try, { tries }: StoredJob): JobContext {
  const context = contextUntil(controller.signal, runner, turn);
  const records = runner.world.records(StoredJobs);
  return {
    ...context,
    id,
    attempt: tries,
    finish: (work) =>
      context.turn((world) => {
        if (!records.get(id))
          throw new Error("This job is done already. Await `finish` once, as its last step.");
        records.set(id, undefined);
        return work?.(world);
      }),
  };
}
