import { compileFunction } from "node:vm";
import QuickLRU from "quick-lru";
import type { CodeFault } from "../../engine/schema/marks.ts";

/** Node parses the code and never runs it, so a check and a start need not load the sandbox. */
export function syntaxFaultIn(code: string): CodeFault | undefined {
  try {
    compileFunction(`"use strict"; ${code}`, [], { filename: "script" });
    return undefined;
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const line = Number(/^script:(\d+)/.exec(stack)?.[1] ?? 1);
    return { line: Math.min(line, code.trimEnd().split("\n").length), message };
  }
}

const LOOP = /(\b\w+\s*:\s*)?\b(?:for|while|do)\b/g;
const MOST_MARKED = 50;
/** It can stand before any statement, and changes nothing. */
const MARK = "if ((0).loop) {} else ";

const marked = new QuickLRU<string, string>({ maxSize: 1000 });

/** QuickJS notes no line for a loop, so `while (true) {}` would be blamed on the line before. This gives each one a line. */
export function withLoopsMarked(code: string): string {
  const known = marked.get(code);
  if (known !== undefined) return known;
  const insert = (into: string, at: number, text: string): string =>
    into.slice(0, at) + text + into.slice(at);
  // An `@` would do no harm in a string or a comment.
  const startsStatement = (at: number): boolean =>
    !syntaxFaultIn(insert(code, at, MARK)) && syntaxFaultIn(insert(code, at, "@")) !== undefined;
  const result = [...code.matchAll(LOOP)]
    .slice(0, MOST_MARKED)
    .flatMap(
      ({ index, 1: label = "" }) => [index, index + label.length].find(startsStatement) ?? [],
    )
    .reduceRight((into, at) => insert(into, at, MARK), code);
  marked.set(code, result);
  return result;
}
