import "../../server/kits/discord/test-support/unplug.ts";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Argument, Command, Option } from "commander";
import { wholeNumber } from "../../server/cli/options/values.ts";
import { stopSignal } from "../../server/cli/running/stop-signal.ts";
import { SetupError } from "../../server/engine/core/setup-error.ts";
import { LONGEST_TIMER_MS } from "../../server/serving/options/values.ts";
import { backups } from "./backups.ts";
import { simulateChanges } from "./changes/changes.ts";
import type { Tally } from "./changes/run.ts";
import { type EndurancePlan, endurance } from "./endurance.ts";
import { fairness } from "./fairness.ts";
import { type KillPlan, kills } from "./kills.ts";
import { type OutagePlan, outage } from "./outage.ts";
import { type PowerPlan, power } from "./power.ts";
import { DATABASES, type DatabaseKind, Rig } from "./rig.ts";
import type { Chores } from "./simulation/chores.ts";
import { simulate } from "./simulation/simulation.ts";
import { simulateTwins } from "./simulation/twins.ts";
import type { Traffic } from "./simulation/unloader.ts";

type Options = KillPlan &
  PowerPlan &
  OutagePlan &
  EndurancePlan &
  Record<"runs" | "steps" | "twinSteps" | "changes" | "hoard" | "rows", number> & {
    database?: DatabaseKind;
  };

interface Form {
  /** It runs once on each database. Any other form chooses its own. */
  readonly onEachDatabase?: boolean;
  /** Far longer than it should take. A run that hangs fails here. */
  limitSeconds(options: Options): number;
  run(rig: Rig, options: Options, kind: DatabaseKind): Promise<string>;
}

const FORMS: Readonly<Record<string, Form>> = {
  simulation: {
    limitSeconds: ({ runs, steps, twinSteps }) => 120 + runs * (steps / 20 + twinSteps / 2),
    async run(_rig, { seed, runs, steps, twinSteps }) {
      const traffic: Traffic[] = [];
      const chores: Chores[] = [];
      for (let run = 0; run < runs; run += 1) {
        chores.push((await simulate(seed + run, steps)).chores);
        traffic.push(await simulateTwins(seed + run, twinSteps));
      }
      const total = (what: keyof Traffic): number =>
        traffic.reduce((sum, each) => sum + each[what], 0);
      const done = (what: keyof Chores): number =>
        chores.reduce((sum, each) => sum + each[what], 0);
      return `Every invariant held through ${runs} seeds of ${steps} steps, with ${done("posted")} parcels posted, ${done("collected")} collected and ${done("crafted")} crafts. Twins stayed alike through ${total("unloads")} unloadings of areas and ${total("reloads")} loads.`;
    },
  },
  changes: {
    limitSeconds: ({ runs, changes }) => 120 + (runs * changes) / 2,
    async run(_rig, { seed, runs, changes }) {
      const tally: Tally = new Map();
      for (let run = 0; run < runs; run += 1) await simulateChanges(seed + run, changes, tally);
      const counts = [...tally].sort().map(([what, times]) => `\n    ${what}: ${times}`);
      return `Every invariant held through ${runs} seeds of ${changes} steps.${counts.join("")}\n `;
    },
  },
  kills: {
    onEachDatabase: true,
    limitSeconds: ({ kills, worlds }) => 30 * kills + 180 * worlds,
    run: (rig, options, kind) => kills(rig, kind, options),
  },
  power: { limitSeconds: ({ powerCuts, worlds }) => 60 * powerCuts + 180 * worlds, run: power },
  outage: { limitSeconds: ({ seconds, cuts }) => 300 + seconds + 5 * cuts, run: outage },
  fairness: {
    onEachDatabase: true,
    limitSeconds: ({ seconds, bots }) => 600 + 3 * seconds + bots,
    run: (rig, options, kind) => fairness(rig, kind, { ...options, isTimed: true }),
  },
  backups: { limitSeconds: ({ rows }) => 600 + rows / 200, run: backups },
  endurance: { limitSeconds: ({ minutes }) => 600 + 90 * minutes, run: endurance },
};

const size = (flag: string, meaning: string, usual: number, most: number): Option =>
  new Option(`--${flag} <n>`, meaning).argParser(wholeNumber(1, most)).default(usual);

const program = new Command("npm run soak --")
  .description(
    "The long tests of reliability. Each makes its own servers and databases, on loopback.",
  )
  .addArgument(
    new Argument("[forms...]", "which to run; by default all").choices(Object.keys(FORMS)),
  )
  .addOption(size("seed", "the first seed", randomInt(1, 10 ** 9), 2 ** 30))
  .addOption(size("runs", "simulation, changes: how many seeds", 100, 100_000))
  .addOption(size("steps", "simulation: steps for each seed", 4000, 100_000))
  .addOption(size("twin-steps", "simulation: steps for each seed's twins", 500, 100_000))
  .addOption(size("changes", "changes: steps for each seed", 100, 2000))
  .addOption(size("kills", "kills: how many under load, on each database", 200, 10_000))
  .addOption(size("worlds", "kills, power: how many first starts to interrupt", 10, 100))
  .addOption(
    new Option("--database <kind>", "kills, fairness: on one database only").choices(DATABASES),
  )
  .addOption(size("power-cuts", "power: how many under load", 100, 10_000))
  .addOption(
    size(
      "seconds",
      "outage: how long PostgreSQL is down; fairness: how long calm and storm last",
      30,
      3600,
    ),
  )
  .addOption(size("cuts", "outage: how many commits are cut", 50, 10_000))
  .addOption(size("hoard", "fairness: how many Things lie in one room", 90_000, 100_000))
  .addOption(size("rows", "backups: how large a world", 1_000_000, 20_000_000))
  .addOption(size("minutes", "endurance: how long", 30, 1440))
  .addOption(size("bots", "fairness, endurance: how many ordinary players", 50, 1000))
  .parse();

const options = program.opts<Options>();
const databases = options.database ? [options.database] : DATABASES;
const stopped = stopSignal().then(() => new Error("It was stopped."));

for (const [name, form] of Object.entries(FORMS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  if (!form.onEachDatabase) await runOrExit(name, form);
  else for (const kind of databases) await runOrExit(`${name} on ${kind}`, form, kind);
}
process.exit(0);

async function runOrExit(
  title: string,
  form: Form,
  kind: DatabaseKind = "embedded",
): Promise<void> {
  console.log(`${title}, with --seed ${options.seed}…`);
  const [rig, started] = [new Rig(), performance.now()];
  const limitMs = Math.min(form.limitSeconds(options) * 1000, LONGEST_TIMER_MS);
  const endings = [form.run(rig, options, kind), sleep(limitMs, new Error("It hangs.")), stopped];
  const outcome = await Promise.race(endings).catch((error: unknown) => error);
  await rig.close();
  if (typeof outcome !== "string") {
    console.error("FAILED:", outcome instanceof SetupError ? outcome.message : outcome);
    process.exit(1);
  }
  console.log(`  ${outcome} (${Math.round((performance.now() - started) / 1000)} s)`);
}
