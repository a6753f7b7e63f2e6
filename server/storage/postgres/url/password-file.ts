import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Endpoint, isSocket } from "./endpoints.ts";
import type { Settings } from "./settings.ts";

const FIELD = String.raw`((?:\\.|[^\\:])*)`;
const ENTRY = new RegExp(`^(?!#)${Array(5).fill(FIELD).join(":")}`);

/** The password in the first line of `.pgpass` that fits. @throws Error if others may read that file. */
export function filedPassword(settings: Settings, endpoint: Endpoint): string | undefined {
  const path = settings.given.passfile ?? usualFile(settings.env);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (process.platform !== "win32" && stats.mode & 0o077)
    throw new Error(`the password file ${path} is not used until its mode is 0600`);

  const hosts = isSocket(endpoint) ? [endpoint.host, "localhost"] : [endpoint.host];
  const wanted = [hosts, [`${endpoint.port}`], [settings.database], [settings.user]];
  for (const line of readFileSync(path, "utf8").split(/\r?\n/)) {
    const fields = ENTRY.exec(line)?.slice(1) ?? [];
    const values = fields.map((field) => field.replace(/\\(.)/g, "$1"));
    if (wanted.every((names, at) => fields[at] === "*" || names.includes(values[at] ?? "")))
      return values[4];
  }
  return undefined;
}

function usualFile(env: NodeJS.ProcessEnv): string {
  return process.platform === "win32"
    ? join(env.APPDATA ?? homedir(), "postgresql", "pgpass.conf")
    : join(env.HOME ?? homedir(), ".pgpass");
}
