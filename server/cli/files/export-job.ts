import type { Verdict, WorldFileLimits } from "../../content/file-check.ts";
import type { Rules } from "../../engine/modules/rules.ts";
import type { StoredDefinitions } from "../../hosting/opening/stored-definitions.ts";

/** What to export, and where. */
export interface ExportJob {
  /** A folder, or the one file that is the whole world. */
  readonly dir: string;
  readonly rules: Rules;
  readonly limits: WorldFileLimits;
  readonly stored: StoredDefinitions;
}

export interface ExportOutcome {
  /** The files as they now are. */
  readonly checked: Verdict;
  /** What was done, to print. */
  readonly report: readonly string[];
}
