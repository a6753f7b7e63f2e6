import {
  defineCollection,
  defineJob,
  type Job,
  type JobContext,
  type JobDefinition,
  refuse,
  type World,
} from "hearthwild";
import { DEFAULT_LIMITS, type TestGameOptions } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { MemoryStore } from "../../storage/memory-store.ts";
import { silentLog } from "../../storage/test-support/databases.ts";
import { plainGame, scene, TOWER } from "../../test-support/scenes.ts";
import { openCopy } from "../opening/open-copy.ts";
import { gate } from "./test-support/gate.ts";

const Counts = defineCollection<number>("counts");
const never = () => new Promise(() => undefined);
const fail = () => Promise.reject(new Error("No answer"));

async function withJob(
  work: JobDefinition<unknown>["run"] = () => undefined,
  settings: Partial<JobDefinition<unknown>> = {},
  options: Partial<TestGameOptions> = {},
) {
  const run = vi.fn(work);
  const job = defineJob({ name: "herald", run, ...settings });
  const { game } = await scene(TOWER, { jobs: [job] }, options);
  const enqueue = (payload?: unknown) => game.turn((world) => world.enqueue(job, payload));
  const stored = () => game.store.listRecords("jobs");
  return { game, job, run, enqueue, stored };
}

function countUp(world: World) {
  world.records(Counts).set("n", (world.records(Counts).get("n") ?? 0) + 1);
}

test("a job runs once its turn is stored, and then leaves nothing behind", async () => {
  const store = new MemoryStore();
  let seen: unknown;
  const look = async () => {
    seen = await store.readRecord(Counts.name, "n");
  };
  const { game, job, run, stored } = await withJob(look, {}, { store });
  const id = await game.turn((world) => {
    countUp(world);
    return world.enqueue(job, { to: ["Ada"] });
  });
  expect(run.mock.calls).toEqual([[{ to: ["Ada"] }, expect.objectContaining({ id, attempt: 1 })]]);
  expect([seen, game.jobs, await stored()]).toEqual([1, [], []]);
  await game.restart();
  expect(run).toHaveBeenCalledTimes(1);
});

test("a job from a turn that is undone never runs, and one from a turn that is rerun runs once", async () => {
  const { game, job, run, stored } = await withJob();
  const undone = game.turn((world) => refuse(world.enqueue(job, "undone")));
  await expect(undone).rejects.toThrow();
  const ids: string[] = [];
  await game.turn((world) => {
    ids.push(world.enqueue(job, "rerun"));
    countUp(world);
  });
  await game.restart();
  await game.tick(5);
  expect(ids).toEqual([ids[0], ids[0]]);
  expect([run.mock.calls.map(([payload]) => payload), await stored()]).toEqual([["rerun"], []]);
});

test("delays double from a second up to an hour, under one id, until the job gives up", async () => {
  const tries: { id: string; at: number }[] = [];
  const note = (_: unknown, { id, world }: JobContext) => {
    tries.push({ id, at: world.tick });
    return fail();
  };
  const { game, enqueue } = await withJob(note, {}, { expectErrors: true });
  const id = await enqueue();
  await game.tick(15);
  expect(tries).toEqual([0, 1, 3, 7, 15].map((at) => ({ id, at })));
  while (tries.length < 14) await game.runJobs();
  await game.tick(3600);
  expect(tries.slice(13).map(({ at }) => at)).toEqual([15, 3615]);
  expect(game.errors).toEqual([]);

  for (let count = 0; count < 10; count += 1) await game.runJobs();
  await game.restart();
  expect(tries).toHaveLength(20);
  expect(game.jobs).toMatchObject([{ id, state: "gave-up", tries: 20, error: "No answer" }]);
  expect(game.errors).toHaveLength(1);
}, 60_000);

test("a job that gave up can be retried or discarded, once", async () => {
  const { game, run, enqueue, stored } = await withJob(fail, { tries: 1 }, { expectErrors: true });
  const [first, second] = [await enqueue(1), await enqueue(2), await enqueue(3)];
  const { jobs } = game.running.open.outside;
  expect(jobs.overview()).toMatchObject({ pending: 0, stuck: 3 });
  run.mockClear().mockResolvedValue(undefined);
  expect(await Promise.all([jobs.retry(first), jobs.retry(first), jobs.discard(first)])).toEqual([
    1, 0, 0,
  ]);
  expect([await jobs.discard(second), await jobs.retry(second), await jobs.retry()]).toEqual([
    1, 0, 1,
  ]);
  await game.settle();
  expect([run.mock.calls.map(([payload]) => payload), await stored()]).toEqual([[1, 3], []]);
});

test("unfinished jobs run at a start, in order, with their ids and with no delay", async () => {
  const { game, job, run } = await withJob(fail, { concurrency: 1 });
  const ids = await game.turn((world) => [1, 2, 3, 4, 5, 6].map((n) => world.enqueue(job, n)));
  run.mockClear().mockResolvedValue(undefined);
  await game.restart();
  expect(run.mock.calls.map(([, { id, attempt }]) => [id, attempt])).toEqual(
    ids.map((id) => [id, 2]),
  );
  expect(game.jobs).toEqual([]);
});

test("a job whose name the game has lost is kept until it is back", async () => {
  const { game, job, run, enqueue } = await withJob(fail);
  await enqueue({ n: 1 });
  await game.restart({ game: plainGame() });
  await game.tick(3);
  expect(game.jobs).toMatchObject([{ name: "herald", state: "unknown", payload: '{"n":1}' }]);
  run.mockClear().mockResolvedValue(undefined);
  await game.restart({ game: plainGame({ jobs: [job] }) });
  expect([run.mock.calls.length, game.jobs]).toEqual([1, []]);
});

test("jobs that hang hold up only their own name, and only until their time is out", async () => {
  const hangs = vi.fn<Job["run"]>(never);
  const quick = defineJob({ name: "quick", run: vi.fn() });
  const slow = defineJob({ name: "slow", run: hangs, timeoutSeconds: 3, concurrency: 2 });
  const { game } = await scene(TOWER, { jobs: [slow, quick] }, { jobWaitSeconds: 0.01 });
  await game.turn((world) => {
    for (const n of [1, 2, 3]) world.enqueue(slow, n);
    world.enqueue(quick);
  });
  expect(quick.run).toHaveBeenCalledTimes(1);
  expect(game.jobs.map(({ state }) => state)).toEqual(["running", "running", "waiting"]);

  await game.tick(3);
  expect(game.jobs.map(({ state }) => state)).toEqual(["waiting", "waiting", "running"]);
  expect(game.jobs[0].error).toBe("It did not finish within 3 seconds.");
  const [, { signal, turn, world }] = hangs.mock.calls[0];
  expect(signal.aborted).toBe(true);
  await expect(turn(() => countUp(world))).rejects.toThrow(/did not finish/);
});

test("a job that the server dies in at each start gives up in the end", async () => {
  const options = { jobWaitSeconds: 0.01, expectErrors: true };
  const { game, run, enqueue } = await withJob(never, { tries: 2 }, options);
  await enqueue();
  for (let starts = 0; starts < 5; starts += 1) await game.restart();
  expect(run).toHaveBeenCalledTimes(3);
  expect(game.jobs).toMatchObject([{ state: "gave-up", error: expect.stringMatching(/stopped/) }]);
});

test.each([
  ["a crash", never],
  ["a throw", fail],
  ["a second finish", ({ finish, world }: JobContext) => finish(() => countUp(world))],
])("what `finish` did happens once, though %s follows", async (_, after) => {
  const work = async (_: unknown, context: JobContext) => {
    await context.finish(() => countUp(context.world));
    await after(context);
  };
  const { game, enqueue } = await withJob(work, {}, { jobWaitSeconds: 0.01, expectErrors: true });
  await enqueue();
  await game.tick(2);
  await game.restart();
  expect([await game.turn((world) => world.records(Counts).get("n")), game.jobs]).toEqual([1, []]);
});

test("a `finish` whose turn throws leaves the job to be tried again", async () => {
  const { game, enqueue } = await withJob((_, { finish, attempt }) =>
    finish(() => attempt > 1 || refuse("No.")),
  );
  await enqueue();
  expect(game.jobs).toMatchObject([{ state: "waiting", error: "No." }]);
  await game.tick();
  expect(game.jobs).toEqual([]);
});

test("whatever a job throws can be stored", async () => {
  const { game, enqueue } = await withJob(() => Promise.reject(`a\0${"😀".repeat(400)}\ud800`));
  await enqueue();
  expect(game.jobs[0].error).toMatch(/^a😀{149}\ufffd?…$/u);
});

test("a mistake in enqueuing costs its turn, and names the cure", async () => {
  const { game, job, run, enqueue } = await withJob();
  const unlisted = defineJob({ name: "other", run });
  await expect(game.turn((world) => world.enqueue(unlisted))).rejects.toThrow(
    /Add it to a module's `jobs`/,
  );
  await expect(game.turn((world) => world.enqueue("herald" as never))).rejects.toThrow(
    /what `defineJob` returned/,
  );
  for (const payload of [new Date(), { who: game.character("Ada") }, () => 1, Number.NaN])
    await expect(enqueue(payload)).rejects.toThrow(/job "herald" must be plain JSON.*by its id/);
  expect(() => game.world.enqueue(job, 1)).toThrow(/only during a turn/);
  expect(run).not.toHaveBeenCalled();
});

test.each([
  { name: "a" },
  { run: fail },
  { name: "a", run: fail, tries: 0 },
  { name: "a", run: fail, retries: 3 },
])("the job %j fails the start", async (job) => {
  await expect(scene(TOWER, { jobs: [job as Job] })).rejects.toMatchObject({
    code: "JOB_DEFINITION",
  });
});

test("a stop lets a running job finish, and begins no other", async () => {
  const slow = gate();
  const { game, run, enqueue, stored } = await withJob(
    () => slow.opened,
    { concurrency: 1 },
    { jobWaitSeconds: 0.01 },
  );
  await enqueue(1);
  await enqueue(2);
  const stopping = game.stop();
  slow.open();
  await stopping;
  expect(run).toHaveBeenCalledTimes(1);
  expect(await stored()).toMatchObject([{ value: { payload: 2, tries: 0 } }]);
});

test("a copy that is opened to be read runs no job and no hook", async () => {
  const { game, job, run, enqueue } = await withJob(fail);
  await enqueue();
  const onStart = vi.fn();
  const options = {
    game: plainGame({ jobs: [job], onStart }),
    limits: DEFAULT_LIMITS,
    log: silentLog,
  };
  const { runner, world } = await openCopy(game.store, options);
  await runner.turn(() => world.enqueue(job, 2));
  await runner.idle();
  expect([run.mock.calls.length, onStart.mock.calls.length]).toEqual([1, 0]);
});
