import { once } from "node:events";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import websocket, { type WebsocketPluginOptions } from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import pLimit from "p-limit";
import type { WebSocketServer } from "ws";
import type { Host } from "../hosting/host.ts";
import { addressOf } from "../transports/address.ts";
import { socketOptions } from "../transports/websocket/socket-options.ts";
import { WebSocketSession } from "../transports/websocket/websocket-session.ts";
import { isOriginAllowed } from "./origin.ts";

const GOING_AWAY = 1001;
const CLOSE_GRACE_MS = 2000;
/** In a storm of connections, players' lines and commits get their turn after so many. */
const UPGRADES_AT_ONCE = 4;

/** `GET /ws`: each socket becomes a session of the host. */
export async function serveGameSocket(
  app: FastifyInstance,
  host: Host,
  allowedOrigins: readonly string[],
): Promise<void> {
  await app.register(websocket, {
    // The plugin is typed against the CommonJS declarations of `ws`, and we against the ES ones.
    options: socketOptions(host.limits.frameBytes) as WebsocketPluginOptions["options"],
    // The default cuts the socket off, and with it the answer that says what was wrong.
    errorHandler: (error, _socket, request) => request.log.debug({ err: error }, "WebSocket error"),
    preClose: () => closeSockets(app.websocketServer),
  });

  const upgrades = pLimit(UPGRADES_AT_ONCE);
  app.route({
    method: "GET",
    url: "/ws",
    onRequest: async (request, reply) => {
      if (isOriginAllowed(request.headers.origin, request.host, allowedOrigins)) return;
      const message =
        "Pages of that origin may not connect. The server lists them with --allow-origin, or the option `allowOrigin`.";
      return reply.code(403).send({ code: "bad_origin", message });
    },
    preHandler: () => upgrades(yieldToEvents),
    handler: (_request, reply) => {
      reply.code(426).header("upgrade", "websocket");
      return { code: "upgrade_required", message: "Connect to this address with a WebSocket." };
    },
    wsHandler: (socket, request) => {
      const options = { address: addressOf(request.ip), limits: host.limits, log: app.log };
      return host.accept(new WebSocketSession(socket, options));
    },
  });
}

/** Lets goodbyes reach the clients that read, without waiting long for those that do not. */
async function closeSockets(server: WebSocketServer): Promise<void> {
  const closed = once(server, "close");
  server.close();
  for (const socket of server.clients) socket.close(GOING_AWAY);
  const deadline = setTimeout(() => {
    for (const socket of server.clients) socket.terminate();
  }, CLOSE_GRACE_MS);
  await closed;
  clearTimeout(deadline);
}
