import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { gzipSync } from "node:zlib";
import Fastify from "fastify";
import { defineJob, type Module } from "hearthwild";
import type { TestGameOptions } from "hearthwild/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { runHost } from "../hosting/host.ts";
import { scene, TOWER } from "../test-support/scenes.ts";
import { gameRoutes } from "./game-routes.ts";
import { serveApp, TOKEN } from "./test-support/serve-app.ts";

const routes: Module["routes"] = {
  "POST /echo": async (request) => new Response(await request.arrayBuffer()),
  "GET /about/:name": (request, { params, address }) =>
    Response.json({ url: request.url, ...params, address, mark: request.headers.get("x-mark") }),
  "DELETE /cookies": () =>
    new Response(null, {
      status: 204,
      headers: [
        ["set-cookie", "a=1"],
        ["set-cookie", "b=2"],
      ],
    }),
  "GET /packed": () => new Response(gzipSync("plain"), { headers: { "content-encoding": "gzip" } }),
  "GET /relayed": (request) => fetch(new URL("packed", request.url)),
};

async function serve(module: Module = { routes }, options: Partial<TestGameOptions> = {}) {
  const { game } = await scene(TOWER, module, options);
  const host = await runHost(game.running.open);
  onTestFinished(() => host.stop());
  return { game, host, ...(await serveApp({}, host)) };
}

test("a body of any type reaches the route untouched", async () => {
  const { url } = await serve();
  const body = Buffer.concat([Buffer.from('{ "a" :1, '), Buffer.alloc(300_000, 0xff)]);
  for (const type of ["application/json", "text/plain", "multipart/form-data; boundary=x", ""]) {
    const headers = type ? { "content-type": type } : undefined;
    const response = await fetch(`${url}/game/echo`, { method: "POST", body, headers });
    expect(body.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
  }
  expect(await (await fetch(`${url}/game/echo`, { method: "POST" })).text()).toBe("");
});

test("the URL, the address and the headers cross in both directions", async () => {
  const { url } = await serve();
  const about = `${url}/game/about/a%2Fb?q=1`;
  const response = await fetch(about, { headers: { "x-mark": "m" } });
  expect(await response.json()).toEqual({
    url: about,
    name: "a/b",
    address: "127.0.0.1",
    mark: "m",
  });
  expect(response.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'.*, sandbox /,
  );

  const head = await fetch(`${url}/game/relayed`, { method: "HEAD" });
  expect([head.status, head.headers.get("content-length")]).toEqual([200, "5"]);
  for (const path of ["packed", "relayed"])
    expect(await (await fetch(`${url}/game/${path}`)).text()).toBe("plain");
  const cookies = await fetch(`${url}/game/cookies`, { method: "DELETE" });
  expect([cookies.status, cookies.headers.getSetCookie()]).toEqual([204, ["a=1", "b=2"]]);
  expect([(await fetch(`${url}/game`)).status, (await fetch(`${url}/game/echo`)).status]).toEqual([
    404, 405,
  ]);
});

test.each([
  ["is said to be too long", { "content-length": "1000" }, "1", 413],
  ["turns out too long", {}, "12345678901", 413],
  ["never ends", {}, "1", 408],
])("a body that %s is refused without waiting for the rest", async (_, headers, start, status) => {
  const limits = { routeBodyBytes: 10, routeSeconds: status === 408 ? 0.1 : 30 };
  const { url, game } = await serve({ routes }, { limits });
  const request = httpRequest(`${url}/game/echo`, { method: "POST", headers });
  request.on("error", () => undefined).write(start);
  const [response] = await once(request, "response");
  expect([response.statusCode, response.headers.connection]).toEqual([status, "close"]);
  request.destroy();
  expect(game.errors).toEqual([]);
});

test("it can be mounted under a path in another app, whose own bodies are still parsed", async () => {
  const { host } = await serve();
  const app = Fastify();
  onTestFinished(() => app.close());
  app.post("/own", (request) => ({ type: typeof request.body }));
  await app.register(gameRoutes, { host, prefix: "/mud" });
  expect((await app.inject({ method: "POST", url: "/own", payload: {} })).json()).toEqual({
    type: "object",
  });
  expect((await app.inject({ method: "POST", url: "/mud/game/echo", payload: "{" })).body).toBe(
    "{",
  );
  expect((await app.inject("/mud/game/about/x")).json()).toMatchObject({
    url: "http://localhost/mud/game/about/x",
    name: "x",
  });
});

test("only an admin sees, retries and discards the jobs that gave up", async () => {
  const run = vi.fn().mockRejectedValue(new Error("No answer"));
  const job = defineJob<number>({ name: "herald", tries: 1, run });
  const { url, game } = await serve({ jobs: [job] }, { expectErrors: true });
  const [first, second] = await game.turn((world) => [1, 2, 3].map((n) => world.enqueue(job, n)));
  const headers = { authorization: `Bearer ${TOKEN}` };
  const post = (path: string) => fetch(`${url}/admin/jobs/${path}`, { method: "POST", headers });
  const jobs = async () => (await (await fetch(`${url}/admin/overview`, { headers })).json()).jobs;
  expect((await jobs()).oldestStuck[0]).toMatchObject({
    id: first,
    name: "herald",
    error: "No answer",
    payload: "1",
  });

  run.mockClear().mockResolvedValue(undefined);
  expect((await fetch(`${url}/admin/jobs/all/discard`, { method: "POST" })).status).toBe(401);
  expect(await (await post(`${first}/retry`)).json()).toEqual({ count: 1 });
  expect([
    (await post(`${second}/discard`)).status,
    (await post(`${second}/retry`)).status,
  ]).toEqual([200, 404]);
  expect(await (await post("all/retry")).json()).toEqual({ count: 1 });
  await game.settle();
  expect(run.mock.calls.map(([payload]) => payload)).toEqual([1, 3]);
  expect(await jobs()).toEqual({ pending: 0, stuck: 0, oldestStuck: [] });
});
