import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { flagsFor } from "../../../server/cli/test-support/server-process.ts";
import type { HostStatus } from "../../../server/hosting/host.ts";
import type { FreshDatabase } from "../../../server/storage/test-support/databases.ts";
import { own } from "./children.ts";

export const MAIN = fileURLToPath(new URL("../../../dist/server/cli/main.js", import.meta.url));
const BARE = fileURLToPath(new URL("bare-server.js", import.meta.url));
const MS_PER_CLOCK_TICK = 10;
export const ADMIN_TOKEN = "a token for the benchmark alone";

/** Takes each line of a server's standard error. */
type OnLog = (line: string) => void;

const passOn: OnLog = (line) => console.error(line);

/** A server under load, in a process of its own. Its use of the machine is read from Linux's /proc. */
export class Target {
  readonly url: string;
  readonly startMs: number;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, url: string, startMs: number) {
    this.#child = child;
    this.url = url;
    this.startMs = startMs;
  }

  static bare(mode = "answer"): Promise<Target> {
    return Target.#start([BARE, mode]);
  }

  static hearthwild(database: FreshDatabase, world: string, game = "basic"): Promise<Target> {
    return Target.built(MAIN, flagsFor({ ...database, world, flags: ["--game", game] }));
  }

  /** Starts any build. With BENCH_PROFILE set to a folder, the server leaves a CPU profile there. */
  static built(main: string, flags: readonly string[], onLog?: OnLog): Promise<Target> {
    const { BENCH_PROFILE: folder } = process.env;
    const profile = folder ? ["--cpu-prof", `--cpu-prof-dir=${folder}`] : [];
    const fixed = ["--port", "0", "--no-rate-limits", "--log-level", "error"];
    return Target.#start([...profile, main, "start", ...fixed, ...flags], onLog);
  }

  static async #start(args: readonly string[], onLog: OnLog = passOn): Promise<Target> {
    const started = performance.now();
    const env = { PATH: process.env.PATH, HEARTHWILD_ADMIN_TOKEN: ADMIN_TOKEN };
    const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    createInterface(child.stderr).on("line", onLog);
    const closed = own(child);
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      const url = /http:\/\/\S+/.exec(String(chunk))?.[0];
      if (url) return new Target(child, url, performance.now() - started);
    }
    await closed;
    throw new Error("The server ended before it was ready.");
  }

  /** The yardstick has no login. */
  get isBare(): boolean {
    return this.#child.spawnargs.includes(BARE);
  }

  /** User and system time of all its threads, the embedded database's among them. */
  get cpuMs(): number {
    const fields =
      readFileSync(`/proc/${this.#child.pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
    return (Number(fields[11]) + Number(fields[12])) * MS_PER_CLOCK_TICK;
  }

  get residentMb(): number {
    const status = readFileSync(`/proc/${this.#child.pid}/status`, "utf8");
    return Math.round(Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) / 1024);
  }

  async status(): Promise<HostStatus> {
    const response = await fetch(`${this.url}/status`, {
      headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    });
    return (await response.json()) as HostStatus;
  }

  async stop(): Promise<void> {
    if (this.#child.kill("SIGTERM")) await once(this.#child, "exit");
  }
}
