import { ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { toTenths } from "../speed/figures.ts";
import { MAIN, type Target } from "../speed/target.ts";

/** Has a process write its use of the machine to descriptor 3 as it ends. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Cost {
  readonly seconds: number;
  readonly "CPU seconds": number;
  readonly "resident MB": number;
}

export function importWorld(source: string, world: string): Cost {
  const started = performance.now();
  const args = ["--import", REPORT_USAGE, MAIN, "import", "circle", source, world];
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  ok(status === 0, "The import failed.");
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
    String(output[3]),
  );
  return cost(performance.now() - started, (userCPUTime + systemCPUTime) / 1000, maxRSS / 1024);
}

/** Of a server that has just become ready. */
export function costOfStart(server: Target): Cost {
  return cost(server.startMs, server.cpuMs, server.residentMb);
}

function cost(ms: number, cpuMs: number, residentMb: number): Cost {
  return {
    seconds: toTenths(ms / 1000),
    "CPU seconds": toTenths(cpuMs / 1000),
    "resident MB": Math.round(residentMb),
  };
}
