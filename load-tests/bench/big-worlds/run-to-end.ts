import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { own } from "../speed/children.ts";

/** Has a process print its peak memory as it ends. `maxRSS` would count that of its parent. */
const REPORT_PEAK = `data:text/javascript,import { readFileSync, writeSync } from "node:fs";
  process.on("exit", () => writeSync(2, /VmHWM.*/.exec(readFileSync("/proc/self/status", "utf8"))[0]));`;

export interface Outcome {
  readonly ms: number;
  readonly peakMb: number;
  readonly stdout: string;
}

/** Runs a Node program, which must succeed. */
export async function runToEnd(...args: string[]): Promise<Outcome> {
  const started = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_PEAK, ...args], {
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [code, stdout, stderr] = await Promise.all([
    own(child),
    text(child.stdout),
    text(child.stderr),
  ]);
  const ms = performance.now() - started;
  if (code !== 0)
    throw new Error(`${args.join(" ")} failed:\n${stdout.slice(0, 2000)}${stderr.slice(0, 2000)}`);
  return { ms, peakMb: Number(/VmHWM:\s+(\d+)/.exec(stderr)?.[1]) / 1024, stdout };
}
