import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const BUILT_MAIN = fileURLToPath(new URL("../../../dist/server/cli/main.js", import.meta.url));
const SETTING = /^(HEARTHWILD_.*|DATABASE_URL|HOST|PORT|INIT_CWD|FORCE_COLOR)$/;

export interface CliOptions {
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

/** The built `hearthwild` command, out of reach of the developer's own settings. */
export class CliProcess {
  readonly child: ChildProcessWithoutNullStreams;
  stdout = "";
  stderr = "";
  /** The exit code, or null after a fatal signal. */
  readonly exited: Promise<number | null>;

  constructor(args: readonly string[], { env, cwd }: CliOptions = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !SETTING.test(name));
    this.child = spawn(process.execPath, [BUILT_MAIN, ...args], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
    });
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
      });
    }
    this.child.stdin.on("error", () => {});
    this.exited = new Promise((resolve) => this.child.on("close", resolve));
  }

  /** The first match on standard output. Rejects if the process ends without one. */
  printed(pattern: RegExp) {
    return new Promise<string>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(this.stdout);
        if (match) resolve(match[0]);
      };
      this.child.stdout.on("data", look);
      look();
      this.exited.then((code) => reject(new Error(`Exited with ${code}:\n${this.stderr}`)));
    });
  }

  stop(signal: NodeJS.Signals) {
    this.child.kill(signal);
    return this.exited;
  }
}

/** Runs a subcommand to its end. One that hangs is killed, and so has no exit code. */
export async function runCli(
  args: readonly string[],
  options: CliOptions & { input?: string } = {},
) {
  const cli = new CliProcess(args, options);
  const deadline = setTimeout(() => cli.stop("SIGKILL"), 100_000);
  cli.child.stdin.end(options.input);
  const code = await cli.exited;
  clearTimeout(deadline);
  return { code, stdout: cli.stdout, stderr: cli.stderr };
}
