import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder } from "./databases.ts";

export type DiskEvent = [kind: "write" | "sync" | "fail" | "rename" | "print", subject: string];

/** Watches a process that is started with its `env`. */
export async function diskSpy() {
  const trace = join(await emptyFolder(), "trace");
  const preload = new URL("./disk-spy-preload.js", import.meta.url);
  return {
    env: { NODE_OPTIONS: `--import=${preload}`, DISK_SPY: trace },
    events: (): DiskEvent[] =>
      readFileSync(trace, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    failNextSync: () => writeFileSync(`${trace}.fail`, ""),
  };
}
