import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Argument, Command, Option } from "commander";
import { LONGEST_TIMER_MS, wholeNumber } from "../../server/cli/options/values.ts";
import { stopSignal } from "../../server/cli/running/stop-signal.ts";
import { SetupError } from "../../server/engine/core/setup-error.ts";
import { backups } from "./backups.ts";
import { endurance } from "./endurance.ts";
import { fairness } from "./fairness.ts";
import { kills } from "./kills.ts";
import { outage } from "./outage.ts";
import { power } from "./power.ts";
import { DATABASES, type DatabaseKind, Rig } from "./rig.ts";
import { simulate } from "./simulation/simulation.ts";

const FORMS = [
  "simulation",
  "kills",
  "power",
  "outage",
  "fairness",
  "backups",
  "endurance",
] as const;
type Size =
  | "seed"
  | "runs"
  | "steps"
  | "kills"
  | "worlds"
  | "seconds"
  | "cuts"
  | "powerCuts"
  | "minutes"
  | "bots"
  | "hoard"
  | "rows";
type Options = Record<Size, number> & { database?: DatabaseKind };

interface Run {
  readonly title: string;
  /** Far longer than it should take. A run that hangs fails here. */
  readonly limitSeconds: number;
  run(rig: Rig): Promise<string>;
}

const size = (flag: string, meaning: string, usual: number, most: number): Option =>
  new Option(`--${flag} <n>`, meaning).argParser(wholeNumber(1, most)).default(usual);

const program = new Command("npm run soak --")
  .description(
    "The long tests of reliability. Each makes its own servers and databases, on loopback.",
  )
  .addArgument(new Argument("[forms...]", "which to run; by default all").choices(FORMS))
  .addOption(size("seed", "the first seed", randomInt(1, 10 ** 9), 2 ** 30))
  .addOption(size("runs", "simulation: how many seeds", 100, 100_000))
  .addOption(size("steps", "simulation: steps for each seed", 4000, 100_000))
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
const RUNS: Record<(typeof FORMS)[number], readonly Run[]> = {
  simulation: [
    {
      title: "simulation",
      limitSeconds: 120 + (options.runs * options.steps) / 20,
      async run() {
        const { seed, runs, steps } = options;
        for (let run = 0; run < runs; run += 1) await simulate(seed + run, steps);
        return `Every invariant held through ${runs} seeds of ${steps} steps.`;
      },
    },
  ],
  kills: databases.map((kind) => ({
    title: `kills on ${kind}`,
    limitSeconds: 30 * options.kills + 180 * options.worlds,
    run: (rig) => kills(rig, kind, options),
  })),
  power: [
    {
      title: "power",
      limitSeconds: 60 * options.powerCuts + 180 * options.worlds,
      run: (rig) => power(rig, { ...options, cuts: options.powerCuts }),
    },
  ],
  outage: [
    {
      title: "outage",
      limitSeconds: 300 + options.seconds + 5 * options.cuts,
      run: (rig) => outage(rig, options),
    },
  ],
  fairness: databases.map((kind) => ({
    title: `fairness on ${kind}`,
    limitSeconds: 600 + 3 * options.seconds + options.bots,
    run: (rig) => fairness(rig, kind, { ...options, isTimed: true }),
  })),
  backups: [
    {
      title: "backups",
      limitSeconds: 600 + options.rows / 200,
      run: (rig) => backups(rig, options),
    },
  ],
  endurance: [
    {
      title: "endurance",
      limitSeconds: 600 + 90 * options.minutes,
      run: (rig) => endurance(rig, options),
    },
  ],
};

const stopped = stopSignal().then(() => new Error("It was stopped."));
const chosen = FORMS.filter((form) => program.args.length === 0 || program.args.includes(form));
for (const { title, limitSeconds, run } of chosen.flatMap((form) => RUNS[form])) {
  console.log(`${title}, with --seed ${options.seed}…`);
  const [rig, started] = [new Rig(), performance.now()];
  const late = sleep(Math.min(limitSeconds * 1000, LONGEST_TIMER_MS), new Error("It hangs."));
  const outcome = await Promise.race([run(rig), late, stopped]).catch((error: unknown) => error);
  await rig.close();
  if (typeof outcome !== "string") {
    console.error("FAILED:", outcome instanceof SetupError ? outcome.message : outcome);
    process.exit(1);
  }
  console.log(`  ${outcome} (${Math.round((performance.now() - started) / 1000)} s)`);
}
process.exit(0);
