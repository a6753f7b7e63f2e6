import { type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import { interceptUpgrades, readWithoutOffer } from "./other-upgrades.ts";

/** Passes a request on to another server's `upgrade` listeners. @returns false if it is an ordinary one. */
export type HandUpgrade = (
  request: IncomingMessage,
  response: ServerResponse,
  to: Server,
) => boolean;

/**
 * Sends the upgrades that are the game's through an app's router, so that its hooks guard them as they do any request.
 * They are taken before the app's own listeners hear of them, since each WebSocket library ends those that it does not know.
 */
export function routeUpgrades(app: FastifyInstance, isOurs: (url: string) => boolean): HandUpgrade {
  const { server } = app;
  const heads = new WeakMap<IncomingMessage, Buffer>();
  const isWanted = ({ url = "" }: IncomingMessage): boolean => isOurs(url);
  interceptUpgrades(server, isWanted, (request, socket, head) => {
    heads.set(request, head);
    // Node has taken its own listener off.
    socket.on("error", () => socket.destroy());
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    response.assignSocket(socket);
    app.routing(
      request,
      response.on("finish", () => socket.destroySoon()),
    );
  });
  if (!server.listeners("upgrade").includes(ignoreUpgrade)) server.on("upgrade", ignoreUpgrade);

  return (request, response, to) => {
    const head = heads.get(request);
    if (!head) return false;
    response.detachSocket(request.socket);
    to.emit("upgrade", request, request.socket, head);
    return true;
  };
}

/** Node tells of upgrades only if there is a listener. Where the app has none of its own, they stay ordinary requests. */
function ignoreUpgrade(this: Server, request: IncomingMessage, socket: Socket, head: Buffer): void {
  if (this.listenerCount("upgrade") === 1) readWithoutOffer(this, request, socket, head);
}
