import type { ScriptContext } from "./script.ts";

export const USE_AFTER =
  'To wait, call after(5, "later"), which runs the script again in five seconds with label set';

/** Adds the cure to the interpreter's own words, for the slips that are most often made. */
export function withAdvice(message: string, { actor, label, binding }: ScriptContext): string {
  if (/'(setTimeout|setInterval|sleep|wait)' is not defined/.test(message))
    return `${message}. ${USE_AFTER}.`;
  if (message.includes("circular reference"))
    return `${message}. A list or an object holds itself, so it cannot be saved or shown.`;
  if (message.includes("cannot hold NaN"))
    return `${message} A var starts as undefined, so count with: vars.n = (vars.n ?? 0) + 1`;
  if (message.endsWith("no setter for property"))
    return `${message}. Only a Thing's vars can be set.`;
  if (actor || !message.endsWith("of undefined")) return message;
  return label === undefined
    ? `${message}. There is no actor on this ${binding.on}, so try room.tell(…) or actor?.tell(…).`
    : `${message}. This wait has ended with no actor here, so try actor?.tell(…).`;
}

export function describeFault(code: string, line: number | undefined, cause: string): string {
  if (line !== undefined) return `failed at line ${line}. ${cause}`;
  const guess = likeliestLine(code, cause);
  return guess === undefined ? `failed. ${cause}` : `failed, probably at line ${guess}. ${cause}`;
}

const WRITES_VARS = /\bvars\b.{0,200}?(?:[^=!<>]=[^=>]|\+\+|--|\.push\()/;

/** The interpreter has no line for a thrown value that is no Error, nor for vars, which are saved at the end. */
function likeliestLine(code: string, cause: string): number | undefined {
  const patterns = cause.startsWith("It threw") ? [/\bthrow\b/] : [WRITES_VARS, /\bvars\b/];
  const [, thrown, key] = /^It threw: (.+)|, as "(.+)" does/.exec(cause) ?? [];
  const clues = thrown ? [thrown] : key ? [`.${key}`, `${key}:`] : [];
  const lines = code.split("\n").map((text, at) => ({ text, number: at + 1 }));
  const suspects = patterns
    .map((pattern) => lines.filter(({ text }) => pattern.test(text)))
    .find(({ length }) => length > 0);
  const named = suspects?.findLast(({ text }) => clues.some((clue) => text.includes(clue)));
  return (named ?? suspects?.at(-1))?.number;
}
