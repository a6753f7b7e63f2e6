import { normalizeIP } from "@fastify/rate-limit";

/** Whom the per-address limits count. One IPv6 customer holds a whole /64, so that is one address. */
export function addressOf(ip: string): string {
  return normalizeIP(ip, 64);
}
