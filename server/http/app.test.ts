import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveApp, TOKEN } from "./test-support/serve-app.ts";

const bearing = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });

async function servePage() {
  const root = await mkdtemp(join(tmpdir(), "hearthwild-page-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await mkdir(join(root, "page/assets"), { recursive: true });
  await writeFile(join(root, "page/index.html"), "<h1>Game</h1>");
  await writeFile(join(root, "page/assets/main-abc.js"), "export {}");
  await writeFile(join(root, "private.txt"), "private");
  return serveApp({ pageDir: join(root, "page") });
}

test("the page has a strict policy that works over plain http", async () => {
  const response = await fetch((await servePage()).url);
  expect(await response.text()).toBe("<h1>Game</h1>");
  const policy = response.headers.get("content-security-policy")?.split(";");
  expect(policy).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
  );
  expect(policy).not.toContain("upgrade-insecure-requests");
  expect(response.headers.has("strict-transport-security")).toBe(false);
});

test("assets are cached for good, the page is not, and nothing outside it is served", async () => {
  const { url } = await servePage();
  const cacheOf = async (path: string) => (await fetch(url + path)).headers.get("cache-control");
  expect(await cacheOf("/assets/main-abc.js")).toContain("immutable");
  expect(await cacheOf("/")).toContain("max-age=0");
  for (const path of ["/..%2Fprivate.txt", "/assets/..%2F..%2Fprivate.txt", "/assets/none.js"]) {
    expect([403, 404]).toContain((await fetch(url + path)).status);
  }
});

test("a page that is not built says how to build it", async () => {
  const response = await fetch((await serveApp()).url);
  expect(response.status).toBe(503);
  expect(await response.text()).toContain("npm run build");
});

test.each([
  [200, { status: "ok" }],
  [503, { status: "unavailable", cause: "The database is away." }],
] as const)("/health answers %i", async (code, health) => {
  const response = await fetch(`${(await serveApp({}, { health: () => health })).url}/health`);
  expect([response.status, await response.json()]).toEqual([code, health]);
});

test("/status needs the token in its header, and no token reaches the log", async () => {
  const { url, logged } = await serveApp();
  expect(await (await fetch(`${url}/status`, bearing(TOKEN))).json()).toEqual({ players: 3 });
  expect((await fetch(`${url}/status`, bearing(`${TOKEN}x`))).status).toBe(401);
  const bare = await fetch(`${url}/status?token=${TOKEN}`);
  expect([bare.status, bare.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  await fetch(`${url}/stats/${TOKEN}`);
  expect(logged.join()).not.toContain(TOKEN);
});

test("right tokens are never limited, and ten wrong ones stop an address guessing", async () => {
  const { url } = await serveApp();
  const codesOf = (count: number, token: string) =>
    Promise.all(
      Array.from(
        { length: count },
        async () => (await fetch(`${url}/status`, bearing(token))).status,
      ),
    );
  expect(new Set(await codesOf(30, TOKEN))).toEqual(new Set([200]));
  expect((await codesOf(15, "guess")).sort()).toEqual([
    ...Array(10).fill(401),
    ...Array(5).fill(429),
  ]);
  expect(await codesOf(1, TOKEN)).toEqual([429]);
  expect((await fetch(`${url}/health`)).status).toBe(200);
});
