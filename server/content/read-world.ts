import type { Definitions, Problem } from "../engine/compiler/definitions.ts";
import type { Rules } from "../engine/modules/rules.ts";
import { DEFAULT_SIZE_LIMITS, type SizeLimits } from "../features/blueprint/headcount.ts";
import { checkDefinitions, NO_START } from "../features/checking/check-definitions.ts";
import { type Finding, formatFindings, IN_CODE, startOf } from "./finding.ts";
import { readSources, type Source } from "./read-sources.ts";
import { WorldFiles } from "./world-files.ts";
import { YamlFile } from "./yaml-file.ts";

export interface CheckedWorld {
  /** Fit to apply only if there are no errors. */
  readonly definitions: Definitions;
  readonly errors: number;
  /** Errors and warnings, each as `FILE:LINE:COLUMN: message`. */
  readonly lines: readonly string[];
  /** One of the errors is in a definition in the game's code, and so in no file. */
  readonly isCodeAtFault?: boolean;
  /** Words problems that come up later, when the definitions are applied. */
  describe(problems: readonly Problem[]): string[];
}

export interface CheckedSources extends CheckedWorld {
  /** Those of the lines that are errors. */
  readonly errorLines: readonly string[];
  /** Some file could not be read, or is no YAML. */
  readonly hasBrokenFiles: boolean;
}

export interface WorldFileLimits extends SizeLimits {
  readonly worldFileBytes: number;
}

/** Reads a world folder, and finds every problem in it. */
export async function readWorld(
  rules: Rules,
  root: string,
  limits: WorldFileLimits,
): Promise<CheckedWorld> {
  const unreadable: Finding[] = [];
  const sources = await readSources(root, limits.worldFileBytes, unreadable);
  return checkSources(rules, root, sources, limits, unreadable);
}

export function checkSources(
  rules: Rules,
  root: string,
  sources: readonly Source[],
  limits: SizeLimits = DEFAULT_SIZE_LIMITS,
  unreadable: readonly Finding[] = [],
): CheckedSources {
  const files = new WorldFiles(rules, root);
  const syntax = [
    ...unreadable,
    ...sources.flatMap((source) => addFile(files, new YamlFile(source))),
  ];
  const problems = checkDefinitions(rules, files.definitions, limits).map((problem) =>
    files.pin(problem),
  );

  // What can be made of a broken file still serves other files' references, but is not itself worth faulting.
  const broken = new Set(syntax.map(({ at }) => at.file));
  const isKnockOn = ({ at, message }: Finding): boolean =>
    broken.has(at.file) || (broken.size > 0 && message === NO_START);
  const all = [
    ...syntax,
    ...[...files.findings, ...problems].filter((finding) => !isKnockOn(finding)),
  ];
  const errors = all.filter(({ isWarning }) => !isWarning);
  const errorLines = formatFindings(errors);
  return {
    definitions: files.definitions,
    errors: errorLines.length,
    lines: broken.size > 0 ? errorLines : formatFindings(all),
    errorLines,
    hasBrokenFiles: broken.size > 0,
    isCodeAtFault: errors.some(({ at }) => at === IN_CODE),
    describe: (later) => formatFindings(later.map((problem) => files.pin(problem))),
  };
}

/** @returns the file's syntax errors. */
function addFile(files: WorldFiles, file: YamlFile): Finding[] {
  const syntax = file.syntaxErrors();
  files.findings.push(...file.duplicateKeys());
  try {
    for (const [index, document] of file.values().entries())
      files.addDocument(file, index, document);
  } catch (error) {
    const cause = error instanceof Error ? error.message.split("\n")[0] : error;
    const message = `The YAML aliases in this file cannot be expanded (${cause}). Write the values out, or share them through a kind.`;
    if (syntax.length === 0) syntax.push({ at: startOf(file.name), message });
  }
  file.release();
  return syntax;
}
