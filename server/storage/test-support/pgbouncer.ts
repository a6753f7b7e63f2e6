import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, type TestContext } from "vitest";
import { needProgram } from "../../../scripts/test-support/need-program.ts";
import { freePort, NOBODY, queryOnce } from "./postgres-server.ts";

/** Puts a real PgBouncer in front of a test's database, until the test ends. @returns its URL. */
export async function throughPgBouncer(databaseUrl: string, settings: string[], test: TestContext) {
  const program = needProgram("pgbouncer", test);
  const url = new URL(databaseUrl);
  const [user, password] = [url.username, url.password].map(decodeURIComponent);
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "hearthwild-pgbouncer-"));
  await chmod(folder, 0o711);
  await writeFile(join(folder, "users"), `"${user}" "${password}"\n`);
  await writeFile(
    join(folder, "settings"),
    [
      `[databases]\n* = host=${url.hostname} port=${url.port || 5432}`,
      `[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =`,
      "auth_type = scram-sha-256\nauth_file = users",
      ...settings,
    ].join("\n"),
  );
  // PgBouncer refuses to run as root.
  const as = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const bouncer = spawn(program, ["settings"], { ...as, cwd: folder, stdio: "ignore" });
  const exited = once(bouncer, "exit");
  onTestFinished(async () => {
    bouncer.kill("SIGKILL");
    await exited;
    await rm(folder, { recursive: true });
  });
  url.host = `127.0.0.1:${port}`;
  await expect.poll(() => queryOnce(url.href, "select")).toHaveLength(1);
  return url.href;
}
