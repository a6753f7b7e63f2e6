import type { OutsideContext } from "./outside.ts";
import { SetupError } from "./setup-error.ts";
import type { World } from "./world.ts";

const DEFAULTS = { tries: 20, timeoutSeconds: 60, concurrency: 4 };
const MOST = { tries: 10_000, timeoutSeconds: 86_400, concurrency: 1000 };

/** What one try of a job is given. */
export interface JobContext extends OutsideContext {
  /** The same for every try, across restarts too, so that whoever is called can tell a repeat. */
  readonly id: string;
  /** Which try this is, from 1. */
  readonly attempt: number;
  /** Like `turn`, but the job is done in the same commit, so this turn never happens twice. */
  finish<T>(work: (world: World) => T): Promise<T>;
}

/** What `defineJob` takes. */
export interface JobDefinition<Payload> {
  /** It is stored with each job that waits, so it should never change. */
  readonly name: string;
  /** Does the work, at least once. If it throws or rejects, it is tried again later. */
  run(payload: Payload, context: JobContext): unknown;
  /** How often it is tried before it gives up. By default 20, which take about eight hours. */
  readonly tries?: number;
  /** How long one try may take. By default 60. */
  readonly timeoutSeconds?: number;
  /** How many jobs of this name may run at once. By default 4. */
  readonly concurrency?: number;
}

/** Work outside the turn that outlives a crash. List it in a module's `jobs`, and start it with `world.enqueue`. */
export type Job<Payload = unknown> = Required<JobDefinition<Payload>>;

/**
 * Defines work outside the turn that must outlive a crash. Name the result in a module's `jobs`.
 *
 * @example
 * ```ts
 * const herald = defineJob<{ news: string }>({
 *   name: "herald",
 *   async run({ news }, { signal }) {
 *     const response = await fetch("https://example.org/news", { method: "POST", body: news, signal });
 *     if (!response.ok) throw new Error(`The site answered ${response.status}.`);
 *   },
 * });
 * world.enqueue(herald, { news: "The dragon is dead." });
 * ```
 */
export function defineJob<Payload = void>(definition: JobDefinition<Payload>): Job<Payload> {
  const { name, run, ...settings }: Partial<JobDefinition<Payload>> = definition ?? {};
  if (typeof name !== "string" || !/^[^\p{C}]{1,100}$/u.test(name) || typeof run !== "function") {
    throw new SetupError(
      "JOB_DEFINITION",
      `The job ${JSON.stringify(name)} needs a name of up to 100 characters, and a function \`run\`.`,
      'Write `defineJob({ name: "herald", async run(payload, context) {} })`.',
    );
  }
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) checkSetting(name, key, value);
  return { ...DEFAULTS, ...Object.fromEntries(given), name, run };
}

function checkSetting(name: string, key: string, value: number): void {
  if (!Object.hasOwn(MOST, key)) {
    throw new SetupError(
      "JOB_DEFINITION",
      `The job "${name}" cannot have \`${key}\`.`,
      "Beside `name` and `run`, it may have `tries`, `timeoutSeconds` and `concurrency`.",
    );
  }
  const most = MOST[key as keyof typeof MOST];
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new SetupError(
    "JOB_DEFINITION",
    `The job "${name}" cannot have \`${key}: ${String(value)}\`.`,
    `Give a whole number from 1 to ${most}.`,
  );
}
