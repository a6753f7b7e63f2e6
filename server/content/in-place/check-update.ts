import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import type { Rules } from "../../engine/modules/rules.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import { checkFiles } from "../check-files.ts";
import { type DraftFiles, pathOf } from "../draft-files.ts";
import { pinAll, type Verdict, type WorldFileLimits } from "../file-check.ts";
import { formatFindings } from "../finding.ts";
import { ParsedWorld } from "../parsed-world.ts";
import { differingKeys, meaningsOfStored, meaningsOfWritten } from "./meaning.ts";

export interface Update {
  /** The files as they were. */
  readonly before: ParsedWorld;
  readonly draft: DraftFiles;
  /** Those whose files did not mean what is authored. */
  readonly areas: readonly string[];
  authoredIn(area: string): Promise<Definitions>;
}

export interface CheckedUpdate {
  readonly after: Verdict;
  /** Errors that the files did not have before. */
  readonly newErrors: readonly string[];
  /** Where the new text does not mean what is authored, each as `FILE:LINE:COLUMN: message`. */
  readonly misreadings: readonly string[];
}

/** Reads updated files back, as a start would. */
export async function checkUpdate(
  rules: Rules,
  update: Update,
  limits: WorldFileLimits,
): Promise<CheckedUpdate> {
  const { before, draft } = update;
  const isUnchanged = draft.written.length + draft.deleted.length === 0;
  const parsed = isUnchanged ? before : new ParsedWorld(rules, draft);
  const after = await checkFiles(rules, limits, parsed);
  const earlier =
    isUnchanged || after.errors === 0 ? after : await checkFiles(rules, limits, before);
  const known = new Set(earlier.lines.map(withoutPositions));
  const errors = after.errorLines.filter((line) => !known.has(withoutPositions(line)));
  const tooLarge = draft.written
    .filter((name) => draft.sizeOf(name) > limits.worldFileBytes)
    .map(
      (name) =>
        `${pathOf(draft, name)}: This file would pass the limit of ${limits.worldFileBytes} bytes. Split it into several.`,
    );
  const misreadings = formatFindings(pinAll(parsed, await misread(rules, parsed, update)));
  return { after, newErrors: [...tooLarge, ...errors], misreadings };
}

async function misread(rules: Rules, parsed: ParsedWorld, update: Update): Promise<Problem[]> {
  const types = definitionTypes(rules);
  const written = new Set(update.draft.written);
  const rewritten = parsed.areas.filter((area) =>
    parsed.filesOf(area).some((name) => written.has(name)),
  );
  const problems: Problem[] = [];
  for (const area of new Set([...update.areas, ...rewritten])) {
    const authored = meaningsOfStored(types, await update.authoredIn(area));
    const read = meaningsOfWritten(types, parsed.gather(area).definitions);
    for (const definition of differingKeys(read, authored)) {
      const message = `The change to ${definition} cannot be fitted into the way that this is written.`;
      problems.push({ definition, path: [], atKey: true, message });
    }
  }
  return problems;
}

/** A change moves the lines below it. */
function withoutPositions(line: string): string {
  return line.replace(/:\d+:\d+/g, "");
}
