import type { Job } from "./job.ts";
import { storable } from "./json.ts";
import { defineEngineCollection } from "./records.ts";
import { defineService } from "./service.ts";
import type { World } from "./world.ts";

/** A job that has not finished. Its key is its id. */
export interface StoredJob {
  readonly name: string;
  readonly payload?: unknown;
  /** Milliseconds since 1970. */
  readonly enqueuedAt: number;
  /** Orders those of one millisecond. */
  readonly serial: number;
  /** Those that have begun. */
  readonly tries: number;
  /** Why the latest failed try did. */
  readonly error?: string;
  readonly gaveUp?: boolean;
}

export const StoredJobs = defineEngineCollection<StoredJob>("jobs");

/** Where turns meet whoever runs jobs. In a world that is only being read, nobody listens. */
export interface JobIntake {
  readonly listed: Map<string, Job>;
  nextSerial: number;
  onSaved?: (id: string, job: StoredJob) => void;
}

export const JobIntake = defineService((): JobIntake => ({ listed: new Map(), nextSerial: 0 }));

/** Writes a job with the running turn, so that it is stored just if that turn is. @returns its id. */
export function enqueue(world: World, job: Job, payload: unknown): string {
  const intake = world.use(JobIntake);
  const name: unknown = job?.name;
  if (typeof name !== "string")
    throw new TypeError("`world.enqueue` takes what `defineJob` returned, and then the payload.");
  if (!intake.listed.has(name))
    throw new Error(`The job "${name}" is not listed. Add it to a module's \`jobs\`.`);
  checkPayload(name, payload);

  const id = world.ids.next();
  const enqueuedAt = world.clock.now();
  const stored: StoredJob = { name, payload, enqueuedAt, serial: intake.nextSerial++, tries: 0 };
  world.records(StoredJobs).set(id, stored);
  world.afterTurn(async () => intake.onSaved?.(id, stored));
  return id;
}

function checkPayload(name: string, payload: unknown): void {
  try {
    storable(payload);
  } catch (cause) {
    throw new TypeError(
      `The payload of the job "${name}" must be plain JSON. ${(cause as Error).message}`,
      { cause },
    );
  }
}
