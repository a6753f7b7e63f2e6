import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import type { FastifyInstance } from "fastify";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { TelnetServer } from "../../transports/telnet/telnet-server.ts";

export const DEFAULT_HOST = "127.0.0.1";

/** Tries a port and lets it go, so that a mistake is told before the database is opened and changed. */
export async function tryPort(host: string, port: number, flag: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  await once(probe, "listening").catch(explain(host, port, flag));
  await once(probe.close(), "close");
}

/** Starts to listen, and returns the address to open in a browser. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  await app
    .listen({ host, port, listenTextResolver: () => "Listening" })
    .catch(explain(host, port, "--port"));
  const bound = app.server.address() as AddressInfo;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`;
}

/** Starts to listen, and returns the port. */
export function listenForTelnet(server: TelnetServer, host: string, port: number): Promise<number> {
  return server.listen(host, port).catch(explain(host, port, "--telnet-port"));
}

/** Throws a failure to listen again, with its cause and cure. */
function explain(host: string, port: number, flag: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    if (error.code === "EADDRINUSE")
      throw new SetupError(
        "PORT_IN_USE",
        `Port ${port} on ${host} is already in use.`,
        `Stop the program that has it, or choose another with ${flag}.`,
      );
    if (error.code === "EACCES")
      throw new SetupError(
        "PORT_FORBIDDEN",
        `This user may not listen on port ${port}.`,
        `Choose one above 1023 with ${flag}.`,
      );
    throw new SetupError(
      "BAD_HOST",
      `Cannot listen on "${host}" (${error.code}).`,
      "Set --host or HOST to an address of this machine, such as 127.0.0.1, or to 0.0.0.0 for all.",
    );
  };
}
