import { harmlessLine } from "hearthwild/protocol";
import { MSSP } from "./codes.ts";
import { subnegotiation } from "./encode.ts";

const VARIABLE = "\x01";
const VALUE = "\x02";

export type MsspFacts = Readonly<Record<string, string | number>>;

/** What the crawlers of MUD listings are told. */
export function msspReport(facts: MsspFacts): Buffer {
  const pairs = Object.entries(facts).map(
    ([name, value]) => VARIABLE + name + VALUE + harmlessLine(String(value)),
  );
  return subnegotiation(MSSP, Buffer.from(pairs.join("")));
}
