import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import type { FastifyInstance } from "fastify";
import type { SettingNames } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { TelnetServer } from "../../transports/telnet/telnet-server.ts";

export const DEFAULT_HOST = "127.0.0.1";

/** Where to listen, and what whoever chose that calls the settings. */
export interface Address {
  readonly host: string;
  readonly port: number;
  readonly names: SettingNames;
}

type PortSetting = "port" | "telnetPort" | "telnetTlsPort";

/** Tries a port and lets it go, so that a mistake is told before the database is opened and changed. */
export async function tryPort(address: Address, setting: PortSetting): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(address.port, address.host);
  await once(probe, "listening").catch(explain(address, setting));
  await once(probe.close(), "close");
}

/** Starts to listen, and returns the address to open in a browser. */
export async function listen(app: FastifyInstance, address: Address): Promise<string> {
  const { host, port } = address;
  await app
    .listen({ host, port, listenTextResolver: () => "Listening" })
    .catch(explain(address, "port"));
  const bound = app.server.address() as AddressInfo;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`;
}

/** Starts to listen, and returns the port. */
export function listenForTelnet(
  server: TelnetServer,
  address: Address,
  setting: PortSetting,
): Promise<number> {
  return server.listen(address.host, address.port).catch(explain(address, setting));
}

/** Throws a failure to listen again, with its cause and cure. */
function explain({ host, port, names }: Address, setting: PortSetting): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    if (error.code === "EADDRINUSE")
      throw new SetupError(
        "PORT_IN_USE",
        `Port ${port} on ${host} is already in use.`,
        `Stop the program that has it, or choose another with ${names[setting]}.`,
      );
    if (error.code === "EACCES")
      throw new SetupError(
        "PORT_FORBIDDEN",
        `This user may not listen on port ${port}.`,
        `Choose one above 1023 with ${names[setting]}.`,
      );
    throw new SetupError(
      "BAD_HOST",
      `Cannot listen on "${host}" (${error.code}).`,
      `Set ${names.host} to an address of this machine, such as 127.0.0.1, or to 0.0.0.0 for all.`,
    );
  };
}
