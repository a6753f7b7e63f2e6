import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FreshDatabase } from "../../storage/test-support/databases.ts";
import { type CliOptions, CliProcess } from "./cli-process.ts";

/** A small world of plain items and three containers. */
export const STOREHOUSE = fileURLToPath(new URL("./storehouse", import.meta.url));

export interface ServerOptions extends FreshDatabase, CliOptions {
  /** Basic, unless given. */
  readonly game?: string;
  /** The storehouse, unless given. */
  readonly world?: string;
  readonly flags?: readonly string[];
}

export function flagsFor({
  dataDir,
  databaseUrl,
  game = "basic",
  world = STOREHOUSE,
  flags = [],
}: ServerOptions) {
  const database = databaseUrl ? ["--database-url", databaseUrl] : [];
  return ["--game", game, "--data", dataDir, ...database, "--world", world, ...flags];
}

/** A real `hearthwild start` on a free port. Whoever starts it kills it. */
export class ServerProcess {
  readonly url: string;
  /** The newest process. */
  cli: CliProcess;
  readonly #options: ServerOptions;

  private constructor(options: ServerOptions, cli: CliProcess, url: string) {
    this.#options = options;
    this.cli = cli;
    this.url = url;
  }

  static async start(options: ServerOptions) {
    const cli = spawnServer(options, "0");
    return new ServerProcess(options, cli, await readyAt(cli));
  }

  /** Of a server that was given `--telnet-port`. */
  get telnetPort() {
    return Number(/^Telnet is open on .*, port (\d+)/m.exec(this.cli.stdout)?.[1]);
  }

  async kill() {
    await this.cli.stop("SIGKILL");
  }

  /** Kills it if it still runs, and starts it again on the same port and data. */
  async restart() {
    await this.kill();
    this.cli = spawnServer(this.#options, new URL(this.url).port);
    await readyAt(this.cli);
  }

  async adminToken() {
    return (await readFile(join(this.#options.dataDir, "admin-token"), "utf8")).trim();
  }

  status() {
    return this.admin("/status");
  }

  /** The JSON at a path that needs the admin token. */
  async admin(path: string) {
    const headers = { authorization: `Bearer ${await this.adminToken()}` };
    const response = await fetch(`${this.url}${path}`, { headers });
    return (await response.json()) as Record<string, unknown>;
  }
}

function spawnServer(options: ServerOptions, port: string) {
  return new CliProcess(["start", "--port", port, ...flagsFor(options)], options);
}

function readyAt(cli: CliProcess) {
  return cli.printed(/http:\/\/\S+(?=\n)/);
}
