import type { Thing } from "hearthwild";
import { hasBit } from "../facts/facts.ts";

/** Tests one of Circle's affects by its name there, such as `INVIS` or `SANCT`. */
export function isAffected(character: Thing, affect: string): boolean {
  return hasBit(character, affect);
}
