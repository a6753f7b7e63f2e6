import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";

/**
 * A client may offer another protocol, as `curl --http2` does, and expects an ordinary answer from a server that does not
 * want it. But once anything listens for upgrades, Node hands it every such request, with its body unread.
 */
export function declineUpgrades(
  server: Server,
  isUnwanted: (request: IncomingMessage) => boolean,
): void {
  interceptUpgrades(server, isUnwanted, (...upgrade) => readWithoutOffer(server, ...upgrade));
}

/** Takes some upgrades before the server's listeners hear of them, which Node has no hook for. */
export function interceptUpgrades(
  server: Server,
  isWanted: (request: IncomingMessage) => boolean,
  take: (request: IncomingMessage, socket: Socket, head: Buffer) => void,
): void {
  const emit = server.emit.bind(server) as (event: string, ...args: unknown[]) => boolean;
  server.emit = (event: string, ...args: unknown[]): boolean => {
    const [request, socket, head] = args as [IncomingMessage, Socket, Buffer];
    if (event !== "upgrade" || !isWanted(request)) return emit(event, ...args);
    take(request, socket, head);
    return true;
  };
}

export function asksForWebSocket({ method, headers }: IncomingMessage): boolean {
  return method === "GET" && headers.upgrade?.toLowerCase() === "websocket";
}

/** Gives the socket back to the server, with the request as it would be without its `Upgrade`. */
export function readWithoutOffer(
  server: Server,
  { method, url, httpVersion, rawHeaders }: IncomingMessage,
  socket: Socket,
  head: Buffer,
): void {
  const lines = [`${method} ${url} HTTP/${httpVersion}`];
  for (let at = 0; at < rawHeaders.length; at += 2)
    if (rawHeaders[at]?.toLowerCase() !== "upgrade")
      lines.push(`${rawHeaders[at]}: ${rawHeaders[at + 1]}`);
  socket.unshift(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1"), head]));
  server.emit("encrypted" in socket ? "secureConnection" : "connection", socket);
}
