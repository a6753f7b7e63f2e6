import { z } from "zod";

/** Node runs a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const AN_ORIGIN = "an origin with its scheme, such as https://play.example.org";
export const A_PROXY =
  "the proxy's IP address, a range such as 10.0.0.0/8, or loopback, linklocal or uniquelocal";

/** In the form that a browser sends: lower case, with no path and no default port. */
export function originOf(text: string): string | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && !url.host.includes("*") ? url.origin : undefined;
}

export const proxy = z.union([
  z.enum(["loopback", "linklocal", "uniquelocal"]),
  z.ipv4(),
  z.ipv6(),
  z.union([z.cidrv4(), z.cidrv6()]).refine((range) => !range.endsWith("/0")),
]);
