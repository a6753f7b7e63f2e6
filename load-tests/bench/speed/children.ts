import type { ChildProcess } from "node:child_process";

const running = new Map<ChildProcess, Promise<number | null>>();
process.once("exit", () => void killChildren());

/** Sees that a process does not outlive the benchmark. @returns its exit code, once its output has ended. */
export function own(child: ChildProcess): Promise<number | null> {
  const closed = new Promise<number | null>((resolve) => child.once("close", resolve));
  running.set(child, closed);
  child.once("exit", () => running.delete(child));
  return closed;
}

export async function killChildren(): Promise<void> {
  for (const child of running.keys()) child.kill("SIGKILL");
  await Promise.all(running.values());
}
