import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { FreshDatabase } from "./databases.ts";

export function spawnWriter(where: FreshDatabase, env: NodeJS.ProcessEnv = {}) {
  const script = fileURLToPath(new URL("./writer-process.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import=tsx", script, JSON.stringify(where)], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  const kill = () => child.kill("SIGKILL");
  onTestFinished(() => void kill());
  return { pid: child.pid, lines, closed, kill, acknowledged: () => Number(lines.at(-1)) || 0 };
}
