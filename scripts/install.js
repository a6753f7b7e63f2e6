import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, readJson, step } from "./run.js";

/** Where npm notes what it has put in node_modules. */
const INSTALLED = "node_modules/.package-lock.json";

export function installIfNeeded() {
  const oldest = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0)
    fail(`Hearthwild needs Node ${oldest} or later, and this is ${process.versions.node}.`);

  if (!isInstalled())
    step("Installing packages", ["npm install --no-save --include=dev --no-audit --no-fund"], {
      shell: true,
    });
}

function isInstalled() {
  if (!existsSync(join(ROOT, INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson("package-lock.json").packages)
    .filter(([path, wanted]) => path.includes("node_modules/") && !wanted.optional)
    .every(
      ([path, wanted]) =>
        existsSync(join(ROOT, path)) && installed[path]?.version === wanted.version,
    );
}
