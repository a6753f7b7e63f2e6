import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { request } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, type TestContext } from "vitest";
import { needProgram } from "../../../scripts/test-support/need-program.ts";
import { PACKAGE_ROOT } from "../../hosting/package/package-info.ts";
import { freePort } from "../../storage/test-support/postgres-server.ts";
import { makeCertificates } from "../../test-support/certificates.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";

/** Runs the manual's sample until the test ends. Only its addresses and its certificate are replaced. */
export async function startNginx(ports: readonly [number, number], test: TestContext) {
  const [nginx, openssl] = [needProgram("nginx", test), needProgram("openssl", test)];
  const [folder, port] = [await temporaryFolder(), await freePort()];
  const file = await makeCertificates(openssl, folder, { site: { altNames: "IP:127.0.0.1" } });
  const manual = await readFile(join(PACKAGE_ROOT, "docs/operations.md"), "utf8");
  const sample = /```nginx\n(.*?)```/s
    .exec(manual)[1]
    .replace(/:400([01])\b/g, (_, which) => `:${ports[which]}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\S+fullchain.pem/, file("site.crt"))
    .replace(/\S+privkey.pem/, file("site.key"));
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  await writeFile(
    file("nginx.conf"),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")}\n${sample} }`,
  );
  // Started by root, its workers are another user.
  await chmod(folder, 0o711);
  const proxy = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: "ignore",
  });
  const exited = once(proxy, "exit");
  onTestFinished(async () => {
    proxy.kill();
    await exited;
  });

  const [url, ca] = [`https://127.0.0.1:${port}`, await readFile(file("site.crt"))];
  async function ask(path: string, { body, headers }: { body?: string; headers?: object } = {}) {
    const sent = request(url + path, { ca, headers, agent: false, method: body ? "POST" : "GET" });
    const [response] = await once(sent.end(body), "response");
    return { status: response.statusCode, body: await buffer(response) };
  }
  await expect.poll(() => ask("/health")).toBeDefined();
  return { url, ca, ask };
}
