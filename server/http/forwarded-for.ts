import { isIP } from "node:net";
import type { FastifyRequest } from "fastify";

/**
 * A hook that leaves only bare addresses in `X-Forwarded-For`, before Fastify works out `request.ip`.
 * Some proxies add a port, which would make each connection a new client and each proxy a stranger.
 */
export async function tidyForwardedFor({ raw: { headers } }: FastifyRequest): Promise<void> {
  const header = headers["x-forwarded-for"];
  if (header === undefined) return;
  const hops = String(header)
    .split(",")
    .map((hop) => hop.trim())
    .filter((hop) => hop !== "")
    .map(bareAddress);
  // The trail ends at a hop such as "unknown", so its client counts as the proxy that wrote it.
  headers["x-forwarded-for"] = hops.slice(hops.lastIndexOf(undefined) + 1).join(", ");
}

export function bareAddress(hop: string): string | undefined {
  const withoutPort = hop.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
  return [hop, withoutPort].find(isIP);
}
