import { subscribe, unsubscribe } from "node:diagnostics_channel";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type HTTPMethods } from "fastify";
import { basic } from "hearthwild/basic";
import { describe, expect, test, vi } from "vitest";
import classic from "../../games/classic/game.ts";
import { Bot } from "../cli/test-support/bot.ts";
import { commandsOf } from "../engine/commands/registry.ts";
import { ROLES } from "../engine/commands/roles.ts";
import type { Host } from "../hosting/host.ts";
import { startTestGame } from "../testing/index.ts";
import { guardRoutes } from "./guard.ts";
import { MONITOR_TOKEN, TOKEN } from "./test-support/serve-app.ts";
import { serveTown } from "./test-support/serve-town.ts";

// Both tables are read from the running server, so a new command or route is covered as it is added.

const OPEN_COMMANDS = ["@claim"];
const OPEN_ROUTES = [
  "/",
  "/index.html",
  "/favicon.svg",
  "/assets/:file",
  "/styles/:name",
  "/ws",
  "/health",
  "/admin",
  "/admin/",
  "/game",
  "/game/*",
  "/admin/sign-in",
  "/build",
  "/build/",
  "/build/sign-in",
];
// They take a builder's login and nothing else, and editor-routes.test.ts tries each.
const BUILDERS_ROUTES = ["/build/sign-out", "/build/api/:call"];
const MONITOR_ROUTES = ["/status", "/metrics"];
const STAFF_ROUTES = [
  "/admin/overview",
  "/admin/audit",
  "/admin/reports",
  "/admin/reports/:number",
  "/admin/reports/:number/close",
  "/admin/sign-out",
];

describe.each([basic, classic])("the commands of $name", async (definition) => {
  const game = await startTestGame({ game: definition });
  const commands = commandsOf(game.world).all();
  const table = commands.flatMap((command) =>
    ROLES.slice(0, ROLES.indexOf(command.role ?? "player")).map((role) => ({
      command,
      name: command.name,
      role,
    })),
  );
  await game.join("Victim");

  test("every @ command but @claim needs a role", () => {
    const open = commands.filter(({ role = "player" }) => role === "player");
    const verbs = open.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
    expect(verbs.filter((verb) => verb.startsWith("@"))).toEqual(OPEN_COMMANDS);
  });

  test("whatever touches a role or an account is above a builder", () => {
    const kept = table.filter(({ role }) => role === "builder").map(({ name }) => name);
    const acts = "@grant @revoke @kick @mute @unmute @ban @unban @announce @resetpassword @audit";
    expect(kept).toEqual(expect.arrayContaining(acts.split(" ")));
  });

  test.each(table)("$name is refused to a $role", async ({ command, name, role }) => {
    const intruder = await game.join("Intruder", { role });
    const run = vi.spyOn(command, "run");
    const refusal = `You need the ${command.role} role to use ${name}.`;
    for (const verb of [name, name.toUpperCase(), ...(command.aliases ?? [])])
      expect(await intruder.type(`${verb} Victim admin`)).toBe(refusal);
    await intruder.type(`alias sneak ${name}`);
    expect(await intruder.type("sneak Victim admin")).toBe(refusal);
    await intruder.type(`${name.slice(0, -1)} Victim admin`);
    expect(run).not.toHaveBeenCalled();
    expect((await game.join("Intruder")).last("verbs")?.verbs).not.toContain(name);
  });
});

test("every route is tried with every kind of caller", async () => {
  const routes: { method: HTTPMethods; url: string }[] = [];
  const listRoutes = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook("onRoute", ({ method, url }) => {
      routes.push(...[method].flat().map((each) => ({ method: each, url })));
    });
  subscribe("fastify.initialization", listRoutes);
  const { app, url, ada, givePassword, signIn } = await serveTown();
  unsubscribe("fastify.initialization", listRoutes);

  const closed = routes.filter(
    (route) => ![...OPEN_ROUTES, ...BUILDERS_ROUTES].includes(route.url),
  );
  const paths = closed.map((route) => route.url);
  const guarded = [...MONITOR_ROUTES, ...STAFF_ROUTES, "/admin/backup", "/admin/export"];
  expect(paths).toEqual(expect.arrayContaining(guarded));
  // It ends the sign-in, so it is tried last.
  closed.sort((a, b) => Number(a.url.endsWith("sign-out")) - Number(b.url.endsWith("sign-out")));

  let attempts = 0;
  const tryAll = async (who: string, token: string | undefined, open: string[], refusal = 403) => {
    for (const { method, url: path } of closed) {
      // `inject` opens no socket. A new address each time keeps the limit on guesses from answering first.
      attempts += 1;
      const { statusCode } = await app.inject({
        method: method as "GET",
        url: path.replace(/:\w+/, "1"),
        headers: token ? { authorization: `Bearer ${token}` } : {},
        remoteAddress: `127.0.${attempts >> 8}.${attempts & 255}`,
      });
      const answers = open.includes(path) ? [200, 204, 400, 404] : [refusal];
      expect(answers, `${method} ${path} as ${who}`).toContain(statusCode);
    }
  };

  await tryAll("a stranger", undefined, [], 401);
  await tryAll("monitoring", MONITOR_TOKEN, MONITOR_ROUTES);
  await tryAll("the operator", TOKEN, paths);
  await givePassword("Mod", "Ada");
  for (const name of ["Mod", "Ada"]) await tryAll(name, await signIn(name), STAFF_ROUTES);

  const vic = await Bot.signUp(url, "Vic");
  for (const role of ROLES) {
    await ada.type(`@grant Vic ${role}`);
    expect(await ada.type("@account Vic")).toContain(role);
    await tryAll(`a ${role} with the game's token`, vic.token, [], 401);
  }
});

test.each([undefined, "/play"])("a new route is the operator's alone, under %s", async (prefix) => {
  const host = { health: () => ({ status: "ok" }) } as Host;
  const tokens = {
    isAdminToken: (token: string) => token === TOKEN,
    isMonitorToken: (token: string) => token === MONITOR_TOKEN,
  };
  const app = Fastify();
  const addRoutes = async (within: FastifyInstance) => {
    await within.register(rateLimit, { global: false });
    guardRoutes(within, host, tokens);
    within.post("/new", () => "secret");
    within.post("/health", () => "secret");
  };
  await app.register(addRoutes, { prefix });
  for (const path of ["/new", "/health"]) {
    const ask = (headers: Record<string, string>) =>
      app.inject({ method: "POST", url: (prefix ?? "") + path, headers });
    const bearers = [MONITOR_TOKEN, TOKEN].map((token) => ({ authorization: `Bearer ${token}` }));
    const answers = await Promise.all([{}, ...bearers].map(ask));
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([401, 403, 200]);
  }
});
