import { buildIfStale } from "./compile.js";
import { installIfNeeded } from "./install.js";
import { step, tool } from "./run.js";

installIfNeeded();
buildIfStale();
step("Soaking", tool("tsx", "load-tests/soak/main.ts", ...process.argv.slice(2)));
