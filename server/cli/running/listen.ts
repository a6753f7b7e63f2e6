import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import type { FastifyInstance } from "fastify";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { TelnetServer } from "../../transports/telnet/telnet-server.ts";

/** Tries a port and lets it go, so that a mistake is told before the database is opened and changed. */
export async function tryPort(host: string, port: number, flag: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, "listening");
  } catch (error) {
    throw explain(error, host, port, flag);
  }
  await once(probe.close(), "close");
}

/** Starts to listen, and returns the address to open in a browser. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port, listenTextResolver: () => "Listening" });
  } catch (error) {
    throw explain(error, host, port, "--port");
  }
  const bound = app.server.address() as AddressInfo;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`;
}

/** Starts to listen, and returns the address as a MUD client asks for it, which is not as a URL. */
export async function listenForTelnet(
  server: TelnetServer,
  host: string,
  port: number,
): Promise<string> {
  try {
    return `${host}, port ${await server.listen(host, port)}`;
  } catch (error) {
    throw explain(error, host, port, "--telnet-port");
  }
}

function explain(error: unknown, host: string, port: number, flag: string): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  switch (error.code) {
    case "EADDRINUSE":
      return new SetupError(
        "PORT_IN_USE",
        `Port ${port} on ${host} is already in use.`,
        `Stop the program that has it, or choose another with ${flag}.`,
      );
    case "EACCES":
      return new SetupError(
        "PORT_FORBIDDEN",
        `This user may not listen on port ${port}.`,
        `Choose one above 1023 with ${flag}.`,
      );
    default:
      return new SetupError(
        "BAD_HOST",
        `Cannot listen on "${host}" (${error.code}).`,
        "Set --host or HOST to an address of this machine, such as 127.0.0.1, or to 0.0.0.0 for all.",
      );
  }
}
