import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot } from "../../server/cli/test-support/bot.ts";
import { Crews } from "../../server/cli/test-support/crews.ts";
import { faultyNetwork } from "../../server/storage/test-support/faulty-network.ts";
import { askTheDoctor, type Rig, until } from "./rig.ts";

export interface OutagePlan {
  readonly seed: number;
  /** How long PostgreSQL stays down. */
  readonly seconds: number;
  /** How many commits have their connection cut. Every other one has landed by then. */
  readonly cuts: number;
}

/** Takes PostgreSQL away under load. @throws unless the world pauses, and then resumes whole. */
export async function outage(rig: Rig, { seed, seconds, cuts }: OutagePlan): Promise<string> {
  const data = await rig.emptyData("postgres");
  const network = await faultyNetwork(data.databaseUrl ?? "", rig.atEnd);
  const server = await rig.serve({ ...data, databaseUrl: network.url });
  const crews = await Crews.signUp(server.url, seed);
  const onlooker = await Bot.signUp(server.url, "Wren");
  const health = async (): Promise<number> => (await fetch(`${server.url}/health`)).status;
  let moves = 0;
  let isOver = false;
  const working = crews.work(
    () => moves++,
    () => isOver,
  );

  const play = (): Promise<void> => {
    const goal = moves + 10;
    return until("play goes on", () => moves >= goal);
  };
  const pauseDuring = async (
    trouble: (paused: Promise<unknown>) => Promise<void>,
  ): Promise<void> => {
    await play();
    const from = onlooker.events.length;
    const paused = onlooker.waitFor("paused", (event) => event.paused, from);
    await Promise.all([paused, trouble(paused)]);
    await onlooker.waitFor("paused", (event) => !event.paused, from);
  };

  await pauseDuring(async (paused) =>
    (await rig.postgres()).interrupt(async () => {
      await paused;
      const told = onlooker.events.length;
      const end = performance.now() + seconds * 1000;
      do {
        assert.equal(await health(), 503);
        await sleep(250);
      } while (performance.now() < end);
      const news = onlooker.events.slice(told);
      assert.deepEqual(news, [], "A player was told of play while the database was away.");
    }),
  );
  for (let cut = 0; cut < cuts; cut += 1)
    await pauseDuring(() => network.cutNextCommit(cut % 2 === 0 ? "after" : "before"));

  await play();
  isOver = true;
  await working;
  assert.equal(await health(), 200);
  await crews.takeStock();
  // What memory holds proves little: the database must hold the same.
  await server.restart();
  await crews.resume(server.url);
  await crews.takeStock();
  await server.kill();
  await askTheDoctor(data);
  return `PostgreSQL was down for ${seconds} s, and ${cuts} commits were cut. The world paused each time, and all ${moves} moves held.`;
}
