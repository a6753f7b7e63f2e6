import { z } from "zod";
import { isJsonObject, type JsonObject, ownValue } from "../core/json.ts";
import { didYouMean, nearest } from "../text/suggest.ts";
import { type Fault, type Mark, marks } from "./marks.ts";
import { describeIssue, describeMismatch } from "./mismatch.ts";
import { optionFor, optionsByName, unwrap } from "./shapes.ts";

export type Path = readonly (string | number)[];

export interface Checker {
  /** What is checked was written in a game's code. */
  readonly isCode?: boolean;
  /** With `atKey`, the fault is in the last key of the path and not in its value. */
  report(path: Path, message: string, atKey?: boolean, cause?: Fault["cause"]): void;
  /** @returns what to keep in place of a reference, or undefined after reporting it. */
  resolve(mark: Mark, text: string, path: Path): string | undefined;
  /** Told of each sound text that has a limit, to advise on it. */
  review?(mark: Mark, text: string, path: Path): void;
  attributeFault(name: string, value: unknown): Fault | undefined;
  /** What is to stand in a field that `isHome`, given what is there and beside it. By default, nothing. */
  home?(written: unknown, among: JsonObject): string | undefined;
  /** Should a list's faulty items leave gaps, so that the others keep their index? */
  leavesGaps?(path: Path): boolean;
}

/**
 * Checks a value that a person wrote, and returns it without its faulty parts, so that one run can
 * find every problem. Unlike parsing, it fills in no defaults: those would hide what is inherited.
 */
export function conform(wrapped: z.ZodType, value: unknown, path: Path, checker: Checker): unknown {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodUnion) return conformUnion(schema, value, path, checker);
  if (schema instanceof z.ZodObject)
    return whole(schema, value, conformObject(schema, value ?? {}, path, checker), path, checker);
  if (value === null || value === undefined) return undefined;
  if (schema instanceof z.ZodRecord) return conformRecord(schema, value, path, checker);
  if (schema instanceof z.ZodArray)
    return whole(schema, value, conformList(schema, value, path, checker), path, checker);

  // YAML reads `3001` as a number, but where text is wanted it means the text.
  const leaf = schema instanceof z.ZodString && typeof value === "number" ? String(value) : value;
  if (!passes(schema, leaf, path, checker)) return undefined;
  const mark = marks.get(schema);
  if (mark?.longest || mark?.syntax) checker.review?.(mark, String(leaf), path);
  const slip = mark?.syntax?.(String(leaf));
  if (slip) {
    const message = `The script has a mistake on its line ${slip.line}: ${slip.message}.`;
    return void checker.report([...path, slip.line], message);
  }
  return mark?.refersTo ? checker.resolve(mark, String(leaf), path) : leaf;
}

function passes(
  schema: z.ZodType,
  value: unknown,
  path: Path,
  checker: Checker,
  atKey = false,
): boolean {
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue) checker.report(path, describeIssue(issue, value), atKey);
  return !issue;
}

/** Runs the checks that look at a list or map as a whole. */
function whole(
  schema: z.ZodType,
  written: unknown,
  kept: unknown,
  path: Path,
  checker: Checker,
): unknown {
  if (kept === undefined || !schema.def.checks?.length) return kept;
  const issue = schema.safeParse(kept).error?.issues[0];
  if (!issue) return kept;
  // A list that is too short only without its faulty items has had its fault reported.
  const isExplained =
    issue.code === "too_small" &&
    Array.isArray(written) &&
    written.filter((item) => item !== null).length >= issue.minimum;
  const within = issue.code === "custom" ? asWritten(issue.path as Path, written, kept) : [];
  if (!isExplained) checker.report([...path, ...within], describeIssue(issue, kept));
  return undefined;
}

/** As much of a path in what is kept as means the same in what was written. A list that has lost items counts otherwise. */
function asWritten([step, ...rest]: Path, written: unknown, kept: unknown): Path {
  if (step === undefined || (Array.isArray(kept) && kept.length !== Object(written).length))
    return [];
  return [step, ...asWritten(rest, Object(written)[step], Object(kept)[step])];
}

function conformObject(schema: z.ZodObject, value: unknown, path: Path, checker: Checker): unknown {
  if (!isJsonObject(value)) return void checker.report(path, describeMismatch("object", value));
  const shape: Readonly<Record<string, z.ZodType>> = schema.shape;
  const result: Record<string, unknown> = {};
  for (const [name, item] of Object.entries(value)) {
    const field = ownValue(shape, name);
    if (!field) {
      const withheld = marks.get(schema)?.withheld?.(name, checker.isCode === true);
      const unknown = `Unknown key "${name}". ${cureForKey(name, item, Object.keys(shape))}`;
      checker.report([...path, name], withheld ?? unknown, true);
    } else if (item !== undefined && !isHome(field)) {
      const kept = conform(field, item, [...path, name], checker);
      if (kept !== undefined) result[name] = kept;
    }
  }
  let isComplete = true;
  for (const name in shape) {
    const home = isHome(shape[name]) ? checker.home?.(value[name], value) : undefined;
    if (home !== undefined) result[name] = home;
    if (shape[name]?._zod.optin !== undefined || name in result) continue;
    if (value[name] === undefined || value[name] === null)
      reportLeftOut(name, path, checker, shape[name]);
    isComplete = false;
  }
  return isComplete ? result : undefined;
}

/** A form shows a map only as its fields, so the cause names the first that the map needs. */
function reportLeftOut(name: string, path: Path, checker: Checker, schema?: z.ZodType): void {
  const shape: Record<string, z.ZodType> = schema instanceof z.ZodObject ? schema.shape : {};
  const inner = Object.keys(shape).find((each) => shape[each]?._zod.optin === undefined);
  const field = inner === undefined ? [name] : [name, inner];
  const cause = { code: "left-out", text: `"${inner ?? name}" is missing.`, field };
  checker.report(path, `"${name}" is missing. Add it.`, false, cause);
}

function isHome(field: z.ZodType | undefined): boolean {
  return field instanceof z.ZodOptional && marks.get(field.def.innerType)?.isHome === true;
}

/** Between braces, what follows a comma in a text is read as a key with no value. */
function cureForKey(name: string, value: unknown, keys: readonly string[]): string {
  const cure = didYouMean(name, keys);
  if (value !== null || nearest(name, keys)) return cure;
  const comma = "If a comma has cut it from the text before it, put that whole text in quotes.";
  return /[\s.!?]/.test(name) ? comma : `${cure} ${comma}`;
}

function conformRecord(schema: z.ZodRecord, value: unknown, path: Path, checker: Checker): unknown {
  if (!isJsonObject(value)) return void checker.report(path, describeMismatch("object", value));
  const entries: [string, unknown][] = [];
  for (const [name, item] of Object.entries(value)) {
    const at = [...path, name];
    if (!passes(schema.keyType as z.ZodType, name, at, checker, true)) continue;
    const keyMark = marks.get(schema.keyType);
    if (keyMark?.inCode && checker.resolve(keyMark, name, at) === undefined) continue;
    if (item === null && !(unwrap(schema.valueType) instanceof z.ZodObject))
      checker.report(at, `"${name}" has no value. Give it one, or remove it.`, true);
    const kept = conform(schema.valueType as z.ZodType, item, at, checker);
    const fault =
      kept !== undefined && marks.get(schema)?.holdsAttributes
        ? checker.attributeFault(name, kept)
        : undefined;
    if (fault) checker.report(at, fault.message, true, fault.cause);
    else if (kept !== undefined) entries.push([name, kept]);
  }
  return Object.fromEntries(entries);
}

function conformList(schema: z.ZodArray, value: unknown, path: Path, checker: Checker): unknown {
  if (!Array.isArray(value)) return void checker.report(path, describeMismatch("array", value));
  const kept = value.map((item, index) =>
    conform(schema.element as z.ZodType, item, [...path, index], checker),
  );
  if (!checker.leavesGaps?.(path)) return kept.filter((item) => item !== undefined);
  for (const [index, item] of kept.entries()) if (item === undefined) delete kept[index];
  return kept;
}

function conformUnion(schema: z.ZodUnion, value: unknown, path: Path, checker: Checker): unknown {
  if (schema instanceof z.ZodDiscriminatedUnion && isJsonObject(value)) {
    const { discriminator } = schema.def;
    const [options, written] = [optionsByName(schema), value[discriminator]];
    const option = options.get(String(written));
    if (option) return conform(option, value, path, checker);
    if (!written) return void reportLeftOut(discriminator, path, checker);
    return void checker.report(
      [...path, discriminator],
      `There is no "${written}" to ${discriminator}. ${didYouMean(String(written), [...options.keys()])}`,
    );
  }
  // With nothing after its colon, `npc:` means `npc: {}`; but an empty `north:` means nothing.
  if (value === null && !(schema.options.map(unwrap)[0] instanceof z.ZodObject)) return undefined;
  const chosen = optionFor(schema, value);
  return chosen && conform(chosen, value, path, checker);
}
