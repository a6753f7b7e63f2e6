import {
  defineCollection,
  defineJob,
  type Hook,
  type Module,
  type OutsideContext,
  type World,
} from "hearthwild";
import { expect, test } from "vitest";
import { MemoryStore } from "../../storage/memory-store.ts";
import { scene, TOWER } from "../../test-support/scenes.ts";
import { gate } from "./test-support/gate.ts";

const Notes = defineCollection<number>("notes");
const MANY = Array.from({ length: 300 }, (_, n) => n);

/** Counts the reads that a player's commit would have to wait behind. */
class CountingStore extends MemoryStore {
  mostReads = 0;
  #reads = 0;

  override async readRecord(collection: string, key: string) {
    this.#reads += 1;
    this.mostReads = Math.max(this.mostReads, this.#reads);
    await new Promise(setImmediate);
    this.#reads -= 1;
    return super.readRecord(collection, key);
  }
}

/** Each even turn needs a load, which an odd one could overtake. */
function askForMany({ turn }: OutsideContext, ran: number[]) {
  const one = (n: number) =>
    turn((world) => {
      if (n % 2 === 0) world.records(Notes).get(`${n}`);
      ran.push(n);
    });
  return Promise.all(MANY.map(one));
}

test.each<[string, (ran: number[]) => Module]>([
  [
    "route",
    (ran) => ({
      routes: { "GET /a": async (_, context) => Response.json(await askForMany(context, ran)) },
    }),
  ],
  ["hook", (ran) => ({ onStart: (context) => askForMany(context, ran) })],
])("a %s's many turns run in order, and do not flood the database", async (_, moduleFor) => {
  const [ran, store] = [[], new CountingStore()];
  const { game } = await scene(TOWER, moduleFor(ran), { store });
  await game.fetch("/a");
  expect(ran).toEqual(MANY);
  expect(store.mostReads).toBeLessThanOrEqual(10);
});

test("a request does not wait behind the many turns of another", async () => {
  const ran: number[] = [];
  const begun = gate();
  const { game } = await scene(TOWER, {
    routes: {
      async "GET /many"(_, context) {
        begun.open();
        return Response.json(await askForMany(context, ran));
      },
      async "GET /one"(_, { turn }) {
        await begun.opened;
        return Response.json(await turn(() => ran.length));
      },
    },
  });
  const [one] = await Promise.all([game.fetch("/one"), game.fetch("/many")]);
  expect(await one.json()).toBeLessThan(MANY.length / 2);
});

test("many jobs at once do not flood the database", async () => {
  const ran: number[] = [];
  const store = new CountingStore();
  const job = defineJob<number>({
    name: "note",
    concurrency: 1000,
    run: (n, { finish }) => finish((world) => ran.push(world.records(Notes).get(`${n}`) ?? n)),
  });
  const { game } = await scene(TOWER, { jobs: [job] }, { store, jobWaitSeconds: 60 });
  await game.turn((world) => MANY.map((n) => world.enqueue(job, n)));
  expect(ran.sort((a, b) => a - b)).toEqual(MANY);
  expect(store.mostReads).toBeLessThanOrEqual(10);
});

test("a turn that a job or a stop hook forgot to await still runs, though it needs a load", async () => {
  const note = (key: string) => (world: World) =>
    world.records(Notes).set(key, (world.records(Notes).get(key) ?? 0) + 1);
  const job = defineJob({ name: "note", run: (_, { finish }) => void finish(note("job")) });
  const onStop: Hook = ({ turn }) => void turn(note("stop"));
  const store = new CountingStore();
  const { game } = await scene(TOWER, { jobs: [job], onStop }, { store });
  await game.turn((world) => world.enqueue(job));
  await game.stop();
  expect(await store.listRecords(Notes.name)).toMatchObject([
    { key: "job", value: 1 },
    { key: "stop", value: 1 },
  ]);
});
