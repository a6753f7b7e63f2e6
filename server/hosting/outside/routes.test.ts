import { createHmac } from "node:crypto";
import {
  defineCollection,
  defineGame,
  defineSentences,
  type Module,
  playersInWorld,
  type Route,
  refuse,
} from "hearthwild";
import { startTestGame, type TestGameOptions } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { MemoryStore } from "../../storage/memory-store.ts";
import { plainGame, scene, TOWER } from "../../test-support/scenes.ts";
import { gate } from "./test-support/gate.ts";

const Notes = defineCollection<string>("notes");

async function serving(routes: Module["routes"], options: Partial<TestGameOptions> = {}) {
  return (await scene(TOWER, { routes }, options)).game;
}

const saying =
  (words: string): Route =>
  (_, { params }) =>
    Response.json({ words, ...params });

test("a route sees who is in the world, in a turn and out of one", async () => {
  const game = await serving({
    async "GET /who"(_, { turn, world }) {
      const names = () => playersInWorld(world).map(({ name }) => name);
      return Response.json([names(), await turn(names)]);
    },
  });
  for (const path of ["/game/who", "/who", "/game/who/", "/game/who?x=1"])
    expect(await (await game.fetch(path)).json()).toEqual([["Ada"], ["Ada"]]);
});

test("a key that repeats /game is told so where its author looks for it", async () => {
  const game = await serving({ "GET /game/who": saying("Who") });
  expect((await (await game.fetch("/game/who")).json()).message).toMatch(/Leave \/game out/);
  expect((await (await game.fetch("/game/what")).json()).message).not.toMatch(/Leave/);
  expect((await game.fetch("/game/game/who")).status).toBe(200);
});

test("parameters are decoded, and a fixed word wins over one", async () => {
  const game = await serving({
    "GET /guild/:name": saying("any"),
    "GET /guild/new": saying("new"),
    "GET /": saying("root"),
  });
  const get = async (path: string) => (await game.fetch(path)).json();
  expect(await get("/guild/a%2Fb%20%C3%A9")).toEqual({ words: "any", name: "a/b é" });
  expect(await get("/guild/new")).toEqual({ words: "new" });
  expect([await get("/game"), await get("/game/")]).toEqual([{ words: "root" }, { words: "root" }]);
  for (const path of ["/guild", "/guild//", "/guild/a/b", "/guild/%E0", "/guild/%00"])
    expect((await game.fetch(path)).status).toBe(404);
});

test("HEAD is GET with no body, and another method gets 405", async () => {
  const game = await serving({ "GET /a": () => new Response("four"), "PUT /a": saying("put") });
  const head = await game.fetch("/a", { method: "HEAD" });
  expect([head.status, head.headers.get("content-length"), head.body]).toEqual([200, "4", null]);
  const post = await game.fetch("/a", { method: "POST" });
  expect([post.status, post.headers.get("allow")]).toEqual([405, "GET, HEAD, PUT"]);
});

test("a later module replaces a route, whatever it calls the parameters", async () => {
  const base = { routes: { "GET /guild/:id": saying("old"), "GET /kept": saying("kept") } };
  const { game } = await scene(TOWER, {
    uses: [base],
    routes: { "GET /guild/:name": saying("new") },
  });
  expect(await (await game.fetch("/guild/x")).json()).toEqual({ words: "new", name: "x" });
  expect((await game.fetch("/kept")).status).toBe(200);
});

test.each([
  [{ "/who": saying("") }, /a method, a space and a path/],
  [{ "GET who": saying("") }, /starts with a slash/],
  [{ "get /who": saying("") }, /methods GET/],
  [{ "GET /who?x=1": saying("") }, /Read a query/],
  [{ "GET /files/*": saying("") }, /plain word or a parameter/],
  [{ "GET /../admin": saying("") }, /plain word or a parameter/],
  [{ "GET /:a/:a": saying("") }, /a name of its own/],
  [{ "GET /who": "Ada" }, /a function/],
  [[saying("")], /not an object/],
])("the routes %j fail the start", async (routes, cure) => {
  const game = defineGame({ ...plainGame(), routes: routes as Module["routes"] });
  await expect(startTestGame({ game, yaml: TOWER })).rejects.toMatchObject({
    code: "BAD_ROUTE",
    message: expect.stringMatching(cure),
  });
});

test("a body arrives byte for byte, up to the limit", async () => {
  const sign = (bytes: Uint8Array) => createHmac("sha256", "key").update(bytes).digest("hex");
  const route = vi.fn<Route>(
    async (sent) => new Response(sign(new Uint8Array(await sent.arrayBuffer()))),
  );
  const game = await serving({ "POST /hook": route }, { limits: { routeBodyBytes: 4 } });
  const body = Uint8Array.of(0, 255, 13, 10);
  expect(await (await game.fetch("/hook", { method: "POST", body })).text()).toBe(sign(body));
  expect((await game.fetch("/hook", { method: "POST", body: "12345" })).status).toBe(413);
  expect(route).toHaveBeenCalledTimes(1);
});

test("a body that is not JSON is the caller's fault, and is not logged", async () => {
  const game = await serving({ "POST /a": async (sent) => Response.json(await sent.json()) });
  expect((await game.fetch("/a", { method: "POST", body: "{" })).status).toBe(400);
  expect((await game.fetch("/a", { method: "POST" })).status).toBe(400);
  expect(await (await game.fetch("/a", { method: "POST", body: "[1]" })).json()).toEqual([1]);
});

test("a refusal undoes its turn, and the caller reads it", async () => {
  const game = await serving({
    "POST /a": (_, { turn, world }) =>
      turn(() => {
        world.records(Notes).set("a", "written");
        return refuse("Not today.");
      }),
  });
  const response = await game.fetch("/a", { method: "POST" });
  expect([response.status, await response.json()]).toEqual([
    400,
    { code: "refused", message: "Not today." },
  ]);
  expect(await game.turn((world) => world.records(Notes).get("a"))).toBeUndefined();
});

test("a refusal with a key is read in the game's own words", async () => {
  const says = defineSentences("gate", { shut: "The gate is shut." });
  const { game } = await scene(TOWER, {
    sentences: [says],
    messages: { "gate.shut": "Cerrado." },
    routes: { "GET /a": (_, { turn }) => turn(() => refuse(says.shut())) },
  });
  expect(await (await game.fetch("/a")).json()).toMatchObject({ message: "Cerrado." });
});

const used = new Response("once");
void used.text();

test.each<[string, Route, RegExp]>([
  ["throws", () => Promise.reject(new Error("the secret")), /the secret/],
  ["returns data", () => ({ the: "secret" }) as never, /Return `Response.json/],
  ["returns nothing", () => undefined as never, /returned undefined/],
  [
    "sets a header that cannot be sent",
    () => new Response("", { headers: { a: "\x01" } }),
    /header content/,
  ],
  ["returns a Response again", () => used, /a new one for each request/],
  [
    "never stops sending",
    () => new Response(new ReadableStream({ pull: (out) => out.enqueue(new Uint8Array(2 ** 20)) })),
    /routeResponseBytes/,
  ],
  [
    "changes the world with no turn",
    (_, { world }) => world.records(Notes).set("a", "secret") as never,
    /Wrap this code in `turn/,
  ],
])("a route that %s gives 500, and only the log says why", async (_, route, logged) => {
  const game = await serving({ "GET /a": route }, { expectErrors: true });
  const response = await game.fetch("/a");
  expect([response.status, await response.json()]).toEqual([
    500,
    { code: "failed", message: "Something went wrong. The fault has been logged." },
  ]);
  expect(game.errors.map(String)).toEqual([expect.stringMatching(logged)]);
});

test("a route that is out of time gives 504, and can run no more turns", async () => {
  const slow = gate();
  let late: Promise<unknown> | undefined;
  const route: Route = async (_, { turn, world }) => {
    late = slow.opened.then(() => turn(() => world.records(Notes).set("a", "late")));
    await late;
    return new Response();
  };
  const game = await serving(
    { "GET /a": route },
    { expectErrors: true, limits: { routeSeconds: 0.05 } },
  );
  expect((await game.fetch("/a")).status).toBe(504);
  slow.open();
  await expect(late).rejects.toThrow(/did not finish within/);
  expect(await game.turn((world) => world.records(Notes).get("a"))).toBeUndefined();
});

test("an address is held to a rate, and to a number of open requests", async () => {
  const slow = gate();
  const game = await serving(
    { "GET /slow": () => slow.opened.then(() => new Response()), "GET /a": saying("") },
    { limits: { routeRequestsPerAddress: 1 } },
  );
  const from = async (address: string, path: string) => {
    const request = new Request(`http://localhost/game/${path}`);
    return (await game.running.open.outside.routes.fetch(request, { address })).status;
  };
  const first = from("one", "slow");
  expect([await from("one", "a"), await from("two", "a")]).toEqual([429, 200]);
  slow.open();
  expect([await first, await from("one", "a")]).toEqual([200, 200]);

  await game.restart({ limits: { routeRequestsPerSecond: 0.001 } });
  expect([await from("one", "a"), await from("one", "a"), await from("two", "a")]).toEqual([
    200, 429, 200,
  ]);
});

test("what a route read outside a turn is not told until it is saved", async () => {
  const store = new MemoryStore();
  const read = gate();
  const route: Route = (_, { world }) => {
    read.open();
    return new Response(world.records(Notes).get("a"));
  };
  const game = await serving({ "GET /a": route }, { store });
  const [disk, order] = [gate(), [] as string[]];
  const commit = store.commit.bind(store);
  store.commit = (changes) =>
    disk.opened.then(() => commit(changes)).then(() => void order.push("saved"));

  const writing = game.turn((world) => world.records(Notes).set("a", "news"));
  const asking = game.running.open.outside.routes
    .fetch(new Request("http://localhost/game/a"), { address: "test" })
    .then(async (response) => order.push(await response.text()));
  await read.opened;
  for (let round = 0; round < 10; round += 1) await new Promise(setImmediate);
  disk.open();
  await Promise.all([writing, asking]);
  expect(order).toEqual(["saved", "news"]);
});

test("routes answer 503 while storage is away, and once the server stops", async () => {
  const store = new MemoryStore();
  const game = await serving({ "GET /a": saying("") }, { store, expectErrors: true });
  const commit = vi.spyOn(store, "commit").mockRejectedValue(new Error("Away"));
  const writing = game.turn((world) => world.records(Notes).set("a", "news"));
  const { runner, outside } = game.running.open;
  await expect.poll(() => runner.storage.trouble).toBeDefined();
  const away = await outside.routes.fetch(new Request("http://localhost/game/a"), { address: "" });
  expect(away.status).toBe(503);
  commit.mockRestore();
  await writing;
  expect((await game.fetch("/a")).status).toBe(200);
  await game.stop();
  expect((await game.fetch("/a")).status).toBe(503);
});

test("no header of a route lifts the sandbox, or reaches past it", async () => {
  const headers = {
    "content-security-policy": "sandbox allow-same-origin allow-scripts",
    "service-worker-allowed": "/",
    "clear-site-data": '"storage"',
    "cache-control": "max-age=60",
  };
  const game = await serving({
    "GET /own": () => new Response("", { headers }),
    "GET /a": saying(""),
  });
  const policiesOf = ({ headers }: Response) => headers.get("content-security-policy")?.split(", ");
  const sandbox = expect.stringMatching(/^sandbox(?!.*same-origin)/);
  expect(policiesOf(await game.fetch("/a"))).toEqual([
    expect.stringMatching(/^default-src 'none'/),
    sandbox,
  ]);
  const own = await game.fetch("/own");
  expect(policiesOf(own)).toEqual([headers["content-security-policy"], sandbox]);
  expect(
    Object.keys(headers)
      .slice(1)
      .map((name) => own.headers.get(name)),
  ).toEqual([null, null, "max-age=60"]);
});
