// Drives the built server over loopback WebSockets, beside a bare `ws` server: npm run bench -- --help
import { Argument, Command, Option } from "commander";
import { databases } from "../../../server/storage/test-support/databases.ts";
import { withDurableDatabases } from "./durable-databases.ts";
import { WORKLOADS } from "./workloads.ts";

const command = new Command("npm run bench --")
  .addArgument(new Argument("[workloads...]", "by default, all").choices(Object.keys(WORKLOADS)))
  .addOption(new Option("--database <name>", "by default, both").choices(["PGlite", "PostgreSQL"]))
  .option("--seconds <n>", "how long to measure each load", Number, 10)
  .parse();
const { database: only, seconds } = command.opts<{ database?: string; seconds: number }>();

await withDurableDatabases(async () => {
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    if (command.args.length > 0 && !command.args.includes(name)) continue;
    const rows: Record<string, object> = {};
    for (const database of databases().filter((each) => each.name === (only ?? each.name))) {
      rows[`${name} on ${database.name}`] = await workload(database, seconds);
    }
    console.table(rows);
  }
});
