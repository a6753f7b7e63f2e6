import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Crews } from "../../server/cli/test-support/crews.ts";
import { craftRound } from "./errands/craft-round.ts";
import { Errand } from "./errands/errand.ts";
import { postRound } from "./errands/post-round.ts";
import { errandsGame } from "./errands/set-up.ts";
import { killFirstStarts, MIGRATED } from "./first-start.ts";
import { askTheDoctor, type DatabaseKind, type Rig } from "./rig.ts";
import { Dice } from "./simulation/dice.ts";
import { Traders } from "./traders.ts";

const KILLS_PER_TRADE = 5;
const ROUNDS = [postRound, craftRound];

export interface KillPlan {
  readonly seed: number;
  /** Under load, shared out among the worlds. */
  readonly kills: number;
  /** Each begins with an empty database, whose first start is killed at each of its stages. */
  readonly worlds: number;
}

/** Kills servers with SIGKILL. @throws if anything that was acknowledged is lost, or anything is cloned. */
export async function kills(rig: Rig, kind: DatabaseKind, plan: KillPlan): Promise<string> {
  const dice = new Dice(plan.seed);
  const game = await errandsGame(rig.atEnd);
  const early: boolean[] = [];
  let [underLoad, moves, steps] = [0, 0, 0];
  for (let world = 1; world <= plan.worlds; world += 1) {
    const data = { ...(await rig.emptyData(kind)), ...game };
    let hasTables = false;
    for await (const { stderr } of killFirstStarts(data, kind, dice)) {
      hasTables ||= stderr.includes(MIGRATED);
      early.push(hasTables);
    }

    const server = await rig.serve(data);
    const crews = await Crews.signUp(server.url, plan.seed + world);
    const traders = await Traders.signUp(server.url);
    const errands = await Promise.all(ROUNDS.map((round) => Errand.signUp(server.url, round)));
    await crews.takeStock();
    for (; underLoad < (plan.kills * world) / plan.worlds; underLoad += 1) {
      const [last, delayMs] = [moves + dice.between(1, 80), dice.between(0, 25)];
      // A deal must stand for some seconds before it can be confirmed, so few kills get one.
      if (underLoad % KILLS_PER_TRADE === 0) await traders.allButSwap();
      const moving = crews.work(() => {
        if (++moves !== last) return;
        traders.swap();
        void sleep(delayMs).then(() => server.kill());
      });
      await Promise.all([moving, ...errands.map((errand) => errand.work())]);
      assert.equal(await server.cli.exited, null, `It ended by itself:\n${server.cli.stderr}`);
      await server.restart();
      await crews.resume(server.url);
      await crews.takeStock();
      await traders.takeStock(server.url);
      for (const errand of errands) await errand.takeStock(server.url);
    }
    for (const errand of errands) steps += errand.steps;
    await server.kill();
    await askTheDoctor(data);
  }
  return `${underLoad} kills among ${moves} moves and ${steps} steps of errands, and ${early.length} during first starts (${early.filter((hadTables) => !hadTables).length} before the migration was through). Nothing was lost or cloned.`;
}
