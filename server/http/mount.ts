import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape as decoded } from "node:querystring";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { SetupError } from "../engine/core/setup-error.ts";
import { type AppOptions, buildApp } from "./app.ts";
import { bareAddress } from "./forwarded-for.ts";
import { asksForWebSocket, declineUpgrades } from "./other-upgrades.ts";
import { routeUpgrades } from "./upgrades.ts";

/**
 * Serves the game within a plugin of someone else's app. The game keeps an app of its own, which is handed each request
 * after the outer app's hooks have run. So neither meets the other's plugins, parsers, schemas or error handlers.
 */
export async function mount(
  outer: FastifyInstance,
  options: AppOptions,
): Promise<{ close(): Promise<void> }> {
  const prefix = prefixOf(outer);
  const clients = new WeakMap<IncomingMessage, PropertyDescriptorMap>();
  const findClient = async (request: FastifyRequest): Promise<void> => {
    Object.defineProperties(request, clients.get(request.raw) ?? {});
  };
  const game = await buildApp({
    ...options,
    prefix,
    ...(options.trustedProxies.length === 0 && { findClient }),
  });
  await game.ready();
  const answering = new Set<ServerResponse>();
  let isClosed = false;

  function answer(request: FastifyRequest, reply: FastifyReply): void {
    const { method, url } = request;
    // The page finds all else relative to its own address, which must therefore end in a slash.
    if (pathOf(url) === prefix) reply.redirect(url.replace(/^[^?]*\/([^?]*)/, "./$1/"));
    else if (!game.findRoute({ method, url })) reply.callNotFound();
    else if (isClosed)
      reply.code(503).send({ code: "unavailable", message: "The game has stopped." });
    else handOver(request, reply);
  }

  function handOver(request: FastifyRequest, reply: FastifyReply): void {
    const { raw } = request;
    clients.set(raw, clientOf(request));
    const response = reply.hijack().raw;
    for (const [name, value] of Object.entries(reply.getHeaders()))
      if (value !== undefined) response.setHeader(name, value);
    if (handUpgrade(raw, response, game.server)) return;

    answering.add(response);
    response.once("close", () => answering.delete(response));
    game.routing(raw, response);
  }

  addRoutes(outer, answer);
  const handUpgrade = routeUpgrades(outer, (url) => pathOf(url) === `${prefix}/ws`);
  declineUpgrades(outer.server, (request) => {
    const { method = "GET", url = "" } = request;
    return !asksForWebSocket(request) && Boolean(game.findRoute({ method, url }));
  });
  return {
    async close(): Promise<void> {
      isClosed = true;
      // The outer app would wait for these, and they for a world that has stopped.
      for (const response of answering) if (!response.writableEnded) response.destroy();
      await game.close();
    },
  };
}

function prefixOf({ prefix }: FastifyInstance): string {
  if (!/[:*]/.test(prefix)) return prefix.replace(/\/$/, "");
  throw new SetupError(
    "BAD_PREFIX",
    `A game has one address, so it cannot be mounted at ${prefix}.`,
    'Give it a prefix with no parameter, such as "/play".',
  );
}

function pathOf(url: string): string {
  return decoded(url.replace(/\?.*/s, ""));
}

/** As the outer app sees it, by its own `trustProxy`. */
function clientOf({ ip = "", host, protocol }: FastifyRequest): PropertyDescriptorMap {
  return {
    ip: { value: bareAddress(ip) ?? ip },
    host: { value: host },
    protocol: { value: protocol },
  };
}

/** Any other route of the outer app beats the wildcard. The game cannot do without the first two. */
function addRoutes(
  outer: FastifyInstance,
  handler: (request: FastifyRequest, reply: FastifyReply) => void,
): void {
  outer.removeAllContentTypeParsers();
  outer.addContentTypeParser("*", (_request, _body, leaveUnread) => leaveUnread(null));
  try {
    for (const url of ["/", "/ws"]) outer.route({ method: ["GET", "HEAD"], url, handler });
    outer.all("/*", handler);
  } catch (error) {
    if (Object(error).code !== "FST_ERR_DUPLICATED_ROUTE") throw error;
    throw new SetupError(
      "ROUTE_TAKEN",
      `The game cannot be mounted at ${outer.prefix || "/"}: ${Object(error).message}.`,
      'Give it a prefix of its own, as in `app.register(server.plugin, { prefix: "/play" })`.',
    );
  }
}
