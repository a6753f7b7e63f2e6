import type { Definitions, Problem } from "../engine/compiler/definitions.ts";
import type { Rules } from "../engine/modules/rules.ts";
import type { SizeLimits } from "../features/blueprint/headcount.ts";
import { DEFAULT_SIZE_LIMITS } from "../features/blueprint/headcount.ts";
import type { Verdict } from "./file-check.ts";
import { checkOfParsed, checkParsed, pinAll } from "./file-check.ts";
import { fileSetOf } from "./file-set.ts";
import type { Finding } from "./finding.ts";
import { formatFindings } from "./finding.ts";
import { ParsedWorld } from "./parsed-world.ts";
import type { Source } from "./read-sources.ts";

export interface CheckedSources extends Verdict {
  /** Fit to apply only if there are no errors. */
  readonly definitions: Definitions;
  /** Words problems that come up later, each with its place in the files. */
  describe(problems: readonly Problem[]): string[];
}

/** Finds every problem in some files that are in memory, and keeps all their definitions. */
export function checkSources(
  rules: Rules,
  root: string,
  sources: readonly Source[],
  limits: SizeLimits = DEFAULT_SIZE_LIMITS,
  unreadable: readonly Finding[] = [],
): CheckedSources {
  const parsed = new ParsedWorld(rules, fileSetOf(root, sources, unreadable));
  parsed.parseNow(parsed.files.hashes.keys());
  const steps = checkParsed(parsed, checkOfParsed(rules, limits, parsed));
  let step = steps.next();
  while (!step.done) step = steps.next();
  const definitions = new Map(parsed.areas.flatMap((area) => [...parsed.gather(area).definitions]));
  return { ...step.value, definitions, describe: (later) => formatFindings(pinAll(parsed, later)) };
}
