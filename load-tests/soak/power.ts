import assert from "node:assert/strict";
import { existsSync, readFileSync, watch } from "node:fs";
import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Crews } from "../../server/cli/test-support/crews.ts";
import type { ServerOptions, ServerProcess } from "../../server/cli/test-support/server-process.ts";
import { killFirstStarts } from "./first-start.ts";
import { LoopDisk } from "./loop-disk.ts";
import { askTheDoctor, type Rig } from "./rig.ts";
import { Dice } from "./simulation/dice.ts";

export interface PowerPlan {
  readonly seed: number;
  /** Under load, shared out among the worlds. */
  readonly powerCuts: number;
  /** Each begins with an empty disk, whose first start is cut at each of its stages. */
  readonly worlds: number;
}

/** At least one cut in so many falls inside a checkpoint. */
const CUTS_PER_CHECKPOINT = 4;

const EMBEDDED = new URL(
  "../../dist/server/storage/embedded/embedded-database.js",
  import.meta.url,
);
/** Makes a server run its upkeep, and so a checkpoint, twice a second in place of once a minute. */
const HURRY = `import { UPKEEP } from "${EMBEDDED}"; UPKEEP.everyMs = 500;`;

/** Cuts the power under the embedded database. @throws if anything that was told is lost, or anything is cloned. */
export async function power(rig: Rig, plan: PowerPlan): Promise<string> {
  const dice = new Dice(plan.seed);
  const disk = await LoopDisk.make(rig.atEnd);
  const data: ServerOptions = {
    dataDir: join(disk.path, "new", "folders", "data"),
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(HURRY)}` },
  };
  const database = join(data.dataDir, "database");
  const cutPower = async (): Promise<void> => {
    if (dice.chance(30)) await writeSomeBack(data.dataDir, dice);
    await disk.cutPower();
  };

  let [cuts, early, inCheckpoints, moves] = [0, 0, 0, 0];
  for (let world = 1; world <= plan.worlds; world += 1) {
    await disk.format();
    for await (const { stdout } of killFirstStarts(data, "embedded", dice)) {
      if (!stdout.includes("is ready")) early += 1;
      await cutPower();
    }

    const server = await rig.serve(data);
    const token = await server.adminToken();
    const crews = await Crews.signUp(server.url, plan.seed + world);
    await crews.takeStock();
    for (; cuts < (plan.powerCuts * world) / plan.worlds; cuts += 1) {
      const aimsAtCheckpoint = inCheckpoints * CUTS_PER_CHECKPOINT <= cuts;
      const last = moves + dice.between(1, 80);
      const delayMs = dice.between(0, aimsAtCheckpoint ? 4 : 25);
      let killing: Promise<boolean> | undefined;
      await crews.work(() => {
        if (++moves !== last) return;
        killing = aimsAtCheckpoint
          ? killInCheckpoint(server, database, delayMs)
          : sleep(delayMs).then(() => server.kill().then(() => false));
      });
      assert.equal(await server.cli.exited, null, `It ended by itself:\n${server.cli.stderr}`);
      if (await killing) inCheckpoints += 1;

      await cutPower();
      await server.restart();
      assert.equal(await server.adminToken(), token, "The admin token was lost.");
      await crews.resume(server.url);
      await crews.takeStock();
    }
    await server.kill();
    await askTheDoctor(data);
  }
  assert.ok(
    inCheckpoints >= Math.floor(cuts / CUTS_PER_CHECKPOINT / 2),
    "Too few cuts met a checkpoint.",
  );
  return `${cuts} power cuts among ${moves} moves, ${inCheckpoints} of them inside a checkpoint, and ${early} more during first starts. Nothing was lost or cloned.`;
}

/**
 * A checkpoint begins by writing pg_xact, and ends by writing pg_control.
 * @returns whether the kill came between the two.
 */
async function killInCheckpoint(
  server: ServerProcess,
  database: string,
  delayMs: number,
): Promise<boolean> {
  const control = (): Buffer => readFileSync(join(database, "global", "pg_control"));
  const before = control();
  const watcher = watch(join(database, "pg_xact"));
  await Promise.race([new Promise((begun) => watcher.once("change", begun)), server.cli.exited]);
  watcher.close();
  if (delayMs > 0) await sleep(delayMs);
  await server.kill();
  return control().equals(before);
}

/** The system writes files back when it likes, so a real cut keeps some of what was never synced. */
async function writeSomeBack(folder: string, dice: Dice): Promise<void> {
  const names = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  for (const name of names.filter(() => dice.chance(50))) {
    const file = await open(join(folder, name));
    await file.sync().finally(() => file.close());
  }
}
