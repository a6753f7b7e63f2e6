import type { z } from "zod";
import { didYouMean } from "../text/suggest.ts";

const EXPECTED: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, such as [one, two]",
  object: "`key: value` pairs",
};

export function describeMismatch(expected: string, value: unknown): string {
  const isStructure = typeof value === "object" || typeof value === "boolean";
  const cure = expected === "string" && isStructure ? " If it is text, put it in quotes." : "";
  return `Expected ${EXPECTED[expected] ?? expected}, but found ${describeValue(value)}.${cure}`;
}

/** A schema's complaint, in a builder's words. */
export function describeIssue(issue: z.core.$ZodIssue, value: unknown): string {
  if (issue.code === "invalid_type") return describeMismatch(issue.expected, value);
  if (issue.code === "invalid_value")
    return `${describeValue(value)} is not allowed here. ${didYouMean(String(value), issue.values.map(String))}`;
  if (issue.code === "too_small" && typeof value === "number")
    return `${value} is too small. Use ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
  if (issue.code === "too_big" && typeof value === "number")
    return `${value} is too big. Use ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}.`;
  return issue.message.replace(/(?<!\p{Sentence_Terminal})$/u, ".");
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return "`key: value` pairs";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}
