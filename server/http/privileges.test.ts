import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { FastifyInstance, HTTPMethods } from "fastify";
import { basic } from "hearthwild/basic";
import { describe, expect, test, vi } from "vitest";
import classic from "../../games/classic/game.ts";
import { Bot } from "../cli/test-support/bot.ts";
import { Commands } from "../engine/commands/registry.ts";
import { ROLES } from "../engine/commands/roles.ts";
import { startTestGame } from "../testing/index.ts";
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
];

describe.each([basic, classic])("the commands of $name", async (definition) => {
  const game = await startTestGame({ game: definition });
  const commands = game.world.use(Commands).all();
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

test("every route that is not listed as open is refused to every role's own token", async () => {
  const routes: { method: HTTPMethods; url: string }[] = [];
  const listRoutes = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook("onRoute", ({ method, url }) => {
      routes.push(...[method].flat().map((each) => ({ method: each, url })));
    });
  subscribe("fastify.initialization", listRoutes);
  const { app, url, ada } = await serveTown();
  unsubscribe("fastify.initialization", listRoutes);

  const vic = await Bot.signUp(url, "Vic");
  const closed = routes.filter((route) => !OPEN_ROUTES.includes(route.url));
  expect(closed.map((route) => route.url)).toEqual(
    expect.arrayContaining(["/status", "/metrics", "/admin/audit"]),
  );

  let attempts = 0;
  for (const role of ROLES) {
    await ada.type(`@grant Vic ${role}`);
    expect(await ada.type("@account Vic")).toContain(role);
    for (const { method, url: path } of closed) {
      for (const headers of [{}, { authorization: `Bearer ${vic.token}` }]) {
        // `inject` opens no socket. A new address each time keeps the limit on guesses from answering first.
        attempts += 1;
        const remoteAddress = `127.0.${attempts >> 8}.${attempts & 255}`;
        const { statusCode } = await app.inject({
          method: method as "GET",
          url: path,
          headers,
          remoteAddress,
        });
        expect(statusCode, `${method} ${path} as a ${role}`).toBe(401);
      }
    }
  }
});
