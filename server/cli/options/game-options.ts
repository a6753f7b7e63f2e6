import { type Command, Option } from "commander";
import { SetupError } from "../../engine/core/setup-error.ts";
import { LONGEST_TIMER_MS } from "../../serving/options/values.ts";
import { LIMITS_HELP, limitOption } from "./limits.ts";
import { wholeNumber } from "./values.ts";

export interface GameOptions {
  readonly game?: string;
  readonly world?: string;
  readonly limit?: string[];
}

/** The flags of a subcommand that reads a game and its world files. */
export function addGameOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        "--game <classic|basic|dir>",
        "the game; by default the current folder if it is one, else classic",
      ).env("HEARTHWILD_GAME"),
    )
    .addOption(
      new Option("--world <dir>", "world files to use instead of the game's own").env(
        "HEARTHWILD_WORLD",
      ),
    )
    .addOption(limitOption())
    .addHelpText("after", LIMITS_HELP);
}

export interface DataOptions extends GameOptions {
  readonly data?: string;
  readonly databaseUrl?: string;
}

/** The flags of a subcommand that opens a game's database. */
export function addDataOptions(command: Command): Command {
  return addGameOptions(command)
    .addOption(
      new Option(
        "--data <dir>",
        "the data folder; by default .hearthwild/GAME in the game's folder",
      ).env("HEARTHWILD_DATA"),
    )
    .addOption(
      new Option("--database-url <url>", "use PostgreSQL instead of the embedded database").env(
        "DATABASE_URL",
      ),
    )
    .hook("preAction", settleDatabase);
}

function settleDatabase(command: Command): void {
  const { data, databaseUrl } = command.opts<DataOptions>();
  const isTyped = (name: keyof DataOptions): boolean =>
    command.getOptionValueSource(name) === "cli";
  const isDatabaseTyped = isTyped(databaseUrl ? "databaseUrl" : "data");
  // Only a server has a use for both, since it keeps its admin token in the folder. Its plan chooses as it does.
  if (isTyped("data") && !isDatabaseTyped && !["start", "plan"].includes(command.name()))
    throw new SetupError(
      "TWO_DATABASES",
      `--data names the folder ${data}, but DATABASE_URL is set and names PostgreSQL, so nothing was opened.`,
      "To use the folder, add --database-url= with nothing after it, or unset DATABASE_URL. To use PostgreSQL, leave out --data.",
    );
}

export function seedOption(): Option {
  return new Option(
    "--seed <n>",
    "the random seed; by default random at first, then the stored one",
  )
    .env("HEARTHWILD_SEED")
    .argParser(wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
}

export interface OpeningOptions extends DataOptions {
  readonly seed?: number;
  readonly replaceGame?: boolean;
}

/** The flags that decide what a start does to the stored world. */
export function addOpeningOptions(command: Command): Command {
  return addDataOptions(command)
    .addOption(seedOption())
    .option("--replace-game", "replace another stored world, and keep its characters");
}

export interface HostOptions extends OpeningOptions {
  readonly tickMs: number;
  readonly logLevel: string;
}

/** The flags of a subcommand that runs a world. */
export function addHostOptions(command: Command, logLevel: "info" | "warn"): Command {
  return addOpeningOptions(command)
    .addOption(
      new Option("--tick-ms <n>", "milliseconds from one tick to the next")
        .env("HEARTHWILD_TICK_MS")
        .argParser(wholeNumber(1, LONGEST_TIMER_MS))
        .default(1000),
    )
    .addOption(
      new Option("--log-level <level>", "how much to log on standard error")
        .env("HEARTHWILD_LOG_LEVEL")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default(logLevel),
    );
}
