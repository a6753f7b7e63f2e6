import type { Rules } from "../engine/modules/rules.ts";
import type { SizeLimits } from "../features/blueprint/headcount.ts";
import { checkAll, checkOfParsed, type Verdict } from "./file-check.ts";
import type { ParsedWorld } from "./parsed-world.ts";

/** Checks a whole set of files, an area at a time. It parses those that have not been yet. */
export function checkFiles(
  rules: Rules,
  limits: SizeLimits,
  parsed: ParsedWorld,
): Promise<Verdict> {
  return checkAll(parsed, checkOfParsed(rules, limits, parsed));
}
