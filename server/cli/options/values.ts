import { InvalidArgumentError } from "commander";
import { A_PROXY, AN_ORIGIN, originOf, proxy } from "../../serving/options/values.ts";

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

export function origin(text: string): string {
  const found = originOf(text);
  if (found) return found;
  throw new InvalidArgumentError(`Give ${AN_ORIGIN}.`);
}

export function proxyAddress(text: string): string {
  if (proxy.safeParse(text).success) return text;
  throw new InvalidArgumentError(`Give ${A_PROXY}.`);
}
