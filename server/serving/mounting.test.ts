import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import fastifyStatic from "@fastify/static";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance, type FastifyServerOptions } from "fastify";
import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Bot } from "../cli/test-support/bot.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { MemoryStore } from "./index.ts";
import { startForTest } from "./test-support/start-for-test.ts";

function newApp(options?: FastifyServerOptions) {
  const app = Fastify(options);
  onTestFinished(() => app.close());
  return app;
}

const listen = (app: FastifyInstance) => app.listen({ host: "127.0.0.1", port: 0 });
const bearing = (token: string) => ({ authorization: `Bearer ${token}` });
const echo = (socket: WebSocket) => socket.on("message", (data) => socket.send(String(data)));

async function withSocketPlugin(app: FastifyInstance) {
  await app.register(websocket);
  app.get("/ws", { websocket: true }, echo);
}

test.each([
  { own: "@fastify/websocket, registered first", before: withSocketPlugin },
  { own: "@fastify/websocket, registered last", after: withSocketPlugin },
  { own: "@fastify/websocket in a plugin", before: (app) => app.register(withSocketPlugin) },
  {
    own: "a plain ws server",
    before: ({ server }) => new WebSocketServer({ server, path: "/ws" }).on("connection", echo),
  },
])("the game's socket works beside $own", async ({ before, after }) => {
  const warnings: string[] = [];
  const app = newApp({
    logger: { level: "warn", stream: { write: (line) => warnings.push(line) } },
  });
  await before?.(app);
  await startForTest({ app, prefix: "/play" });
  await after?.(app);
  const url = await listen(app);

  expect(await (await Bot.signUp(`${url}/play`, "Ada")).type("say Hi")).toContain("Hi");
  const socket = new WebSocket(`${url}/ws`);
  await once(socket, "open");
  socket.send("mine");
  expect(String((await once(socket, "message"))[0])).toBe("mine");
  socket.terminate();
  const offer = { headers: { connection: "Upgrade", upgrade: "h2c" } };
  const [health] = await once(httpRequest(`${url}/play/health`, offer).end(), "response");
  expect(health.resume().statusCode).toBe(200);
  expect(warnings).toEqual([]);
});

test("an app answers as it did before the game was mounted, and the game as it does alone", async () => {
  async function site(isMounted: boolean) {
    const app = newApp();
    await app.register(helmet);
    await app.register(rateLimit);
    await app.register(fastifyStatic, { root: await temporaryFolder() });
    app.addContentTypeParser("text/csv", { parseAs: "string" }, async (_, body) => body.split(","));
    app.setErrorHandler((_error, _request, reply) => reply.code(418).send("Our error"));
    app.setNotFoundHandler((_request, reply) => reply.code(404).send("Our 404"));
    const server = isMounted && (await startForTest({ app, prefix: "/play" }));
    app.post("/echo", { schema: { body: { type: "array" } } }, async ({ body }) => body);
    const post = (type, payload) => ({
      method: "POST",
      url: "/echo",
      headers: { "content-type": type },
      payload,
    });
    const answers = [];
    for (const request of [
      post("text/csv", "a,b"),
      post("application/json", "{}"),
      "/health",
      "/play/none",
    ]) {
      const { statusCode, body, headers } = await app.inject(request);
      answers.push({ statusCode, body, headers: { ...headers, date: 0, "x-ratelimit-reset": 0 } });
    }
    return { app, server, answers };
  }
  const { app, server, answers } = await site(true);
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 418, 404, 404]);
  expect(answers).toEqual((await site(false)).answers);

  const health = await app.inject("/play/health");
  expect(health.json()).toEqual({ status: "ok" });
  expect(health.headers["content-security-policy"]).toContain("default-src 'none'");
  expect(health.headers["x-ratelimit-limit"]).toBeDefined();
  const audit = await app.inject({
    url: "/play/admin/audit?before=x",
    headers: bearing(server.adminToken),
  });
  expect([audit.statusCode, audit.json().message]).toEqual([
    400,
    expect.stringContaining("must be integer"),
  ]);
  expect((await app.inject("/play/status")).statusCode).toBe(401);
});

test("a game's routes get their own address and the very bytes, and cannot keep the app from closing", async () => {
  let isHanging = false;
  const game = defineGame({
    name: "hooked",
    uses: [basic],
    routes: {
      "POST /hook": async (request) => new Response(`${request.url} ${await request.text()}`),
      "GET /hang": () => {
        isHanging = true;
        return new Promise(() => {});
      },
    },
  });
  const app = newApp();
  await startForTest({ game, app, prefix: "/play" });
  const routes = `${await listen(app)}/play/game`;
  const sent = { method: "POST", headers: { "content-type": "application/json" }, body: "{ not" };
  expect(await (await fetch(`${routes}/hook`, sent)).text()).toBe(`${routes}/hook { not`);

  const hanging = fetch(`${routes}/hang`).then(
    ({ ok }) => ok,
    () => false,
  );
  await expect.poll(() => isHanging).toBe(true);
  await app.close();
  expect(await hanging).toBe(false);
});

test("a client that offers HTTP/2 is still answered by an app that has no WebSocket", async () => {
  const app = newApp();
  await startForTest({ app, prefix: "/one" });
  await startForTest({ app, prefix: "/two" });
  app.post("/echo", async ({ body }) => body);
  const url = await listen(app);
  const headers = { connection: "Upgrade", upgrade: "h2c", "content-type": "text/plain" };
  const body = "é".repeat(100_000);
  const [response] = await once(
    httpRequest(`${url}/echo`, { method: "POST", headers }).end(body),
    "response",
  );
  expect(await text(response)).toBe(body);
  await expect(Bot.connect(url)).rejects.toThrow("404");
  for (const prefix of ["/one", "/two"]) await Bot.signUp(url + prefix, "Ada");
});

test("the app's hooks guard the socket, and its trustProxy says who is there", async () => {
  const app = newApp({ trustProxy: "loopback" });
  app.addHook("preHandler", async ({ headers }, reply) => {
    if (!headers.cookie) return reply.code(401).send();
  });
  await startForTest({ app, prefix: "/north/play", limits: { connectionsPerAddress: 1 } });
  const url = `${await listen(app)}/north/play`;
  const from = (address: string, origin = "https://site.test") =>
    Bot.connect(url, {
      origin,
      headers: { cookie: "in", "x-forwarded-for": address, "x-forwarded-host": "site.test" },
    });

  await expect(Bot.connect(url)).rejects.toThrow("401");
  await expect(from("203.0.113.1", "https://other.test")).rejects.toThrow("403");
  for (const address of ["203.0.113.1", "203.0.113.2:50"])
    await (await from(address)).waitFor("ask");
  expect(await (await from("203.0.113.2:51")).waitFor("error")).toMatchObject({
    code: "too_many_connections",
  });
});

test("the bare prefix leads to the page, which needs the slash", async () => {
  const app = newApp();
  await startForTest({ app, prefix: "/games/play" });
  expect((await app.inject("/games/play?a=1")).headers.location).toBe("./play/?a=1");
  await expect(startForTest({ app: Fastify(), prefix: "/:realm" })).rejects.toThrow("no parameter");
});

test.each(["play", "/play/", "/jeu/é"])("the prefix may be written %s", async (prefix) => {
  const app = newApp();
  await startForTest({ app, prefix });
  const url = new URL(prefix, await listen(app)).href.replace(/\/$/, "");
  expect((await fetch(`${url}/health`)).status).toBe(200);
  await (await Bot.connect(url)).waitFor("hello");
});

test("with no prefix, the app keeps its own routes, unless the game cannot do without one", async () => {
  const app = newApp();
  app.get("/health", async () => "Ours");
  await startForTest({ app });
  await Bot.signUp(await listen(app), "Ada");
  expect((await app.inject("/health")).body).toBe("Ours");

  const crowded = Fastify().get("/", async () => "Home");
  const store = new MemoryStore();
  await expect(startForTest({ app: crowded, store })).rejects.toMatchObject({
    code: "ROUTE_TAKEN",
  });
  await startForTest({ store });
});

test("closing the app stops the game, and stopping the game leaves the app running", async () => {
  const app = newApp().get("/", async () => "Home");
  const [one, two] = [await startForTest(), await startForTest()];
  app.register(one.plugin, { prefix: "/one" });
  app.register(async (nested) => nested.register(two.plugin, { prefix: "/two" }), {
    prefix: "/in",
  });
  const url = await listen(app);
  const [ada, bo] = [
    await Bot.signUp(`${url}/one`, "Ada"),
    await Bot.signUp(`${url}/in/two`, "Bodo"),
  ];

  await one.stop();
  expect(await ada.waitFor("bye")).toMatchObject({ reason: "shutdown" });
  await expect(Bot.connect(`${url}/one`)).rejects.toThrow("503");
  expect(await (await fetch(url)).text()).toBe("Home");
  expect(await bo.type("say Hi")).toContain("Hi");

  await app.close();
  expect(await bo.waitFor("bye")).toMatchObject({ reason: "shutdown" });
  expect(two.health().status).toBe("unavailable");
});
