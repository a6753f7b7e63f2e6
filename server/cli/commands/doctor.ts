import type { Command } from "commander";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { counted } from "../../engine/words/english.ts";
import { examine } from "../../hosting/doctor/doctor.ts";
import { DEFAULT_LIMITS } from "../../hosting/limits/limits.ts";
import { storedGame } from "../data/stored-game.ts";
import { withStoredWorld } from "../data/stored-world.ts";
import { chooseGame } from "../games/choose-game.ts";
import { addDataOptions, type DataOptions } from "../options/game-options.ts";
import { toolLog } from "../output/logger.ts";
import { print } from "../output/print.ts";
import { withProgressBar } from "../output/progress-bar.ts";

const MAX_FAULTS_SHOWN = 1000;

export function addDoctor(program: Command): void {
  const command = program
    .command("doctor")
    .description(
      "check stored data for orphans, cycles, dangling exits, things out of reach and invalid state",
    );
  addDataOptions(command).action(doctor);
}

async function doctor(options: DataOptions): Promise<void> {
  const chosen = await chooseGame(options);
  const { game } = chosen;
  const shown: string[] = [];
  let faults = 0;
  const onFault = (fault: string): void => {
    if (++faults <= MAX_FAULTS_SHOWN) shown.push(fault);
  };

  await withStoredWorld(options, chosen, async (store) => {
    await refuseOtherGame(store, game.name);
    // If damage stops the count, it stops the examination too, which reports it.
    const total = await store.countRows().catch(() => 0);
    let rows = 0;
    const unknown = await withProgressBar("Checking", total, (advance) => {
      const onProgress = (checked: number): void => {
        rows += checked;
        advance(checked);
      };
      return examine(store, { game, log: toolLog, limits: DEFAULT_LIMITS, onFault, onProgress });
    });
    for (const fault of shown) print(fault);
    if (faults > shown.length) print(`… and ${faults - shown.length} more.`);
    if (unknown.length > 0)
      print(
        `Not checked, since the game "${game.name}" does not know them: ${unknown.join(", ")}.`,
      );
    print(`Checked ${rows} rows: ${faults === 0 ? "no problems" : counted(faults, "problem")}.`);
  });
  if (faults > 0) process.exitCode = 1;
}

/** Another game knows few of the stored behaviors, and would pass the rest unseen. */
async function refuseOtherGame(store: Store, name: string): Promise<void> {
  const stored = await storedGame(store);
  if (stored === undefined || stored === name) return;
  throw new SetupError(
    "ANOTHER_GAME",
    `This database holds the game "${stored}", which "${name}" cannot check.`,
    "Name that game with --game. If you have renamed it, start it once under its new name.",
  );
}
