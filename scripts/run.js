import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}

/** A path within the repository, with `/` on any system. */
export function fromRoot(path) {
  return relative(ROOT, path).replaceAll(sep, "/");
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program to its end. All that it prints goes to standard error, clear of the server's output. */
export function succeeds([program, ...args], options = {}) {
  const { status, signal } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
    ...options,
  });
  if (signal) fail(`Stopped by ${signal}.`);
  return status === 0;
}

export function step(title, command, options) {
  console.error(`> ${title}`);
  if (!succeeds(command, options)) fail(`Failed: ${title}`);
}

/** The command line of an installed package's program, which needs no shell on any system. */
export function tool(packageName, ...args) {
  const folder = join("node_modules", packageName);
  const { bin } = readJson(join(folder, "package.json"));
  const script = typeof bin === "string" ? bin : Object.values(bin)[0];
  return [process.execPath, join(ROOT, folder, script), ...args];
}
