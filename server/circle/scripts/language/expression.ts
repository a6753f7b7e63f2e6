import { isNumber, isTrue, toInteger } from "./values.ts";

type Operation = (left: string, right: string) => number | boolean;

/**
 * The loosest first. An expression is cut at the first place where its loosest operator stands, so
 * `10 - 2 - 3` is 11, and both sides of `&&` are always worked out. Scripts depend on that.
 */
const OPERATIONS: Readonly<Record<string, Operation>> = {
  "||": (left, right) => isTrue(left) || isTrue(right),
  "&&": (left, right) => isTrue(left) && isTrue(right),
  "==": (left, right) => compare(left, right) === 0,
  "!=": (left, right) => compare(left, right) !== 0,
  "<=": (left, right) => compare(left, right) <= 0,
  // On the real server, text is compared the wrong way round here.
  ">=": (left, right) => (areNumbers(left, right) ? 1 : -1) * compare(left, right) >= 0,
  "<": (left, right) => compare(left, right) < 0,
  ">": (left, right) => compare(left, right) > 0,
  "/=": (left, right) => right !== "" && left.toLowerCase().includes(right.toLowerCase()),
  "-": (left, right) => toInteger(left) - toInteger(right),
  "+": (left, right) => toInteger(left) + toInteger(right),
  "/": (left, right) => toInteger(left) / toInteger(right),
  "*": (left, right) => Math.imul(toInteger(left), toInteger(right)),
  "!": (_left, right) => (isNumber(right) ? toInteger(right) === 0 : right === ""),
};

/** Works out an expression. `fillIn` gives the value of a piece that has no operator. */
export function evaluate(expression: string, fillIn: (text: string) => string): string {
  const text = expression.trimStart();
  const open = withoutGroups(text);
  for (const [operator, operate] of Object.entries(OPERATIONS)) {
    const at = open.indexOf(operator);
    if (at < 0) continue;
    const left = evaluate(text.slice(0, at), fillIn).trim();
    const right = evaluate(text.slice(at + operator.length), fillIn).trim();
    return String(Number(operate(left, right)) | 0);
  }
  return text.startsWith("(") ? evaluate(text.slice(1, endOfGroup(text, 0)), fillIn) : fillIn(text);
}

/** Compares as numbers if both are, and else as text in any letter case. */
export function compare(left: string, right: string): number {
  const [a, b] = areNumbers(left, right)
    ? [BigInt(left), BigInt(right)]
    : [left.toLowerCase(), right.toLowerCase()];
  return a < b ? -1 : Number(a > b);
}

function areNumbers(left: string, right: string): boolean {
  return isNumber(left) && isNumber(right);
}

/** Blanks what stands in brackets or quotes, and keeps the rest in its place. */
function withoutGroups(text: string): string {
  let open = "";
  while (open.length < text.length) {
    const at = open.length;
    open += '("'.includes(text.charAt(at)) ? " ".repeat(endOfGroup(text, at) + 1 - at) : text[at];
  }
  return open;
}

/** Where the bracket or quote at `start` is closed. If it never is, the last character serves. */
function endOfGroup(text: string, start: number): number {
  let depth = 0;
  let isQuoted = false;
  for (let at = start; at < text.length; at += 1) {
    const character = text[at];
    if (isQuoted && character === "\\") at += 1;
    else if (character === '"') isQuoted = !isQuoted;
    else if (!isQuoted) depth += Number(character === "(") - Number(character === ")");
    if (depth === 0 && !isQuoted) return at;
  }
  return Math.max(start, text.length - 1);
}
