import { isIP, isIPv6 } from "node:net";
import { badUrl } from "./bad-url.ts";
import type { Parameters } from "./parameters.ts";

/** One of the servers that a URL names. */
export interface Endpoint {
  /** The name that its certificate must have, and that the password file knows it by. */
  readonly host: string;
  /** What is connected to: a name, an IP address, or the folder of a socket. */
  readonly address: string;
  readonly port: number;
}

/** In the order in which they are tried. @throws SetupError */
export function endpointsOf({ host, hostaddr, port = "" }: Parameters): Endpoint[] {
  const [hosts, addresses, ports] = [host?.split(","), hostaddr?.split(","), port.split(",")];
  const { length } = addresses ?? hosts ?? [""];
  if ((hosts && hosts.length !== length) || (ports.length > 1 && ports.length !== length))
    throw badUrl(
      "its lists of hosts, addresses and ports differ in length",
      "Give one port for all the hosts, or one for each.",
    );
  if (addresses?.some((address) => address && !isIP(address)))
    throw badUrl("hostaddr (or PGHOSTADDR) is no IP address", "Give a name as the host instead.");
  return Array.from({ length }, (_, at) => {
    const name = hosts?.[at] || addresses?.[at] || "localhost";
    return { host: name, address: addresses?.[at] || name, port: portIn(ports[at] ?? port) };
  });
}

export function isSocket({ address }: Endpoint): boolean {
  return address.startsWith("/");
}

export function labelOf({ address, port }: Endpoint): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

function portIn(text: string): number {
  const port = Number(text || 5432);
  if (Number.isInteger(port) && port >= 1 && port <= 65_535) return port;
  throw badUrl("its port (or PGPORT) is not one", "Give a number from 1 to 65535.");
}
