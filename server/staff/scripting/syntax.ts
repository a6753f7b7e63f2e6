import { compileFunction } from "node:vm";
import QuickLRU from "quick-lru";
import type { CodeFault } from "../../engine/schema/marks.ts";
import { USE_AFTER } from "./advice.ts";

const NO_PROMISES = `A script has no async, await, promises or import. ${USE_AFTER}`;

/** Node parses the code and never runs it, so a check and a start need not load the sandbox. */
export function syntaxFaultIn(code: string): CodeFault | undefined {
  try {
    compileFunction(`"use strict"; ${code}`, [], { filename: "script" });
    return undefined;
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const line = Number(/^script:(\d+)/.exec(stack)?.[1] ?? 1);
    return {
      line: Math.min(line, code.trimEnd().split("\n").length),
      message: /^await is only|import statement/.test(message) ? NO_PROMISES : message,
    };
  }
}

/** A script as it is run. */
interface Prepared {
  readonly code: string;
  /** Why it cannot be. */
  readonly fault?: CodeFault;
}

const known = new QuickLRU<string, Prepared>({ maxSize: 1000 });

export function prepared(code: string): Prepared {
  const result = known.get(code) ?? { code: withLoopsMarked(code), fault: promiseIn(code) };
  known.set(code, result);
  return result;
}

const PROMISE = /(?<![.\w$])(?:async\s*[\w(*]|Promise\b|import\s*\()/g;
const LOOP = /(\b\w+\s*:\s*)?\b(?:for|while|do)\b/g;
/** Each takes a parse or two. */
const MOST_MATCHES = 50;
/** It can stand before any statement, and changes nothing. */
const MARK = "if ((0).loop) {} else ";

/** A promise would swallow an error, and leave the script half done with nobody told. */
function promiseIn(code: string): CodeFault | undefined {
  const found = matchesIn(code, PROMISE).find(({ index }) => isCodeAt(code, index));
  return (
    found && { line: code.slice(0, found.index).split("\n").length, message: `${NO_PROMISES}.` }
  );
}

/** QuickJS notes no line for a loop, so `while (true) {}` would be blamed on the line before. This gives each one a line. */
function withLoopsMarked(code: string): string {
  const startsStatement = (at: number): boolean =>
    !syntaxFaultIn(insert(code, at, MARK)) && isCodeAt(code, at);
  return matchesIn(code, LOOP)
    .flatMap(
      ({ index, 1: label = "" }) => [index, index + label.length].find(startsStatement) ?? [],
    )
    .reduceRight((into, at) => insert(into, at, MARK), code);
}

function matchesIn(code: string, pattern: RegExp): RegExpExecArray[] {
  return [...code.matchAll(pattern)].slice(0, MOST_MATCHES);
}

/** An `@` would do no harm in a string or a comment. */
function isCodeAt(code: string, at: number): boolean {
  return syntaxFaultIn(insert(code, at, "@")) !== undefined;
}

function insert(into: string, at: number, text: string): string {
  return into.slice(0, at) + text + into.slice(at);
}
