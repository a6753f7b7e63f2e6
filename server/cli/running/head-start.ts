import { parseArgs } from "node:util";
import { startThreadAhead } from "../../storage/embedded/threads.ts";

// This runs before the rest of the program is loaded, and so must import next to nothing.

/** Lets the embedded database load on another core, if the command will run a world on it. */
export function giveHeadStart(args: readonly string[], env: NodeJS.ProcessEnv): void {
  if (runsOnEmbedded(args, env)) startThreadAhead();
}

/** A guess, since the flags have not been checked. A wrong one costs only time or memory. */
export function runsOnEmbedded(args: readonly string[], env: NodeJS.ProcessEnv): boolean {
  const { values } = parseArgs({
    args: [...args],
    options: { "database-url": { type: "string" }, help: { type: "boolean", short: "h" } },
    strict: false,
  });
  const databaseUrl = values["database-url"] ?? env.DATABASE_URL?.trim();
  return (args[0] === "start" || args[0] === "play") && !databaseUrl && !values.help;
}
