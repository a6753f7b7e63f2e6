import { resolve } from "node:path";

const SETTING = /^(HEARTHWILD_.*|DATABASE_URL|HOST|PORT)$/;

/** Compose files and shell scripts write `NAME=` to mean "not set". */
export function forgetBlankSettings(env: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(env)) {
    if (SETTING.test(name) && value?.trim() === "") delete env[name];
  }
}

/** A path as its user meant it. `npm start` moves to our package's root, and records where it was typed. */
export function userPath(path: string, env: NodeJS.ProcessEnv = process.env): string {
  const movedByNpm =
    env.npm_package_name === "hearthwild" && /^(start|dev)$/.test(env.npm_lifecycle_event ?? "");
  return resolve((movedByNpm && env.INIT_CWD) || ".", path);
}
