import { InvalidArgumentError } from "commander";
import { z } from "zod";

/** Node runs a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*-?\d+\s*$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** For a flag that may be repeated, and whose value, as in the environment, may be a list with commas. */
export function repeatable<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => {
    const items = text.split(",").map((item) => item.trim());
    return [...earlier, ...items.filter((item) => item !== "").map(parse)];
  };
}

/** In the form that a browser sends: lower case, with no path and no default port. */
export function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.host.includes("*")) return url.origin;
  throw new InvalidArgumentError(
    "Give an origin with its scheme, such as https://play.example.org.",
  );
}

const proxy = z.union([
  z.enum(["loopback", "linklocal", "uniquelocal"]),
  z.ipv4(),
  z.ipv6(),
  z.union([z.cidrv4(), z.cidrv6()]).refine((range) => !range.endsWith("/0")),
]);

export function proxyAddress(text: string): string {
  if (proxy.safeParse(text).success) return text;
  throw new InvalidArgumentError(
    "Give the proxy's IP address, a range such as 10.0.0.0/8, or loopback, linklocal or uniquelocal.",
  );
}
