import { LONGEST_LINE } from "./values.ts";

export interface FieldUse {
  /** In lower case. */
  readonly name: string;
  /** What stood in its brackets, as it was written. */
  readonly argument: string;
}

/** `%actor.eq(wield).name%` is the variable `actor`, with two fields. */
export interface Mention {
  /** In lower case. */
  readonly variable: string;
  readonly fields: readonly FieldUse[];
}

/** Replaces each mention of a variable with its value. `%%` is a percent sign. */
export function substitute(line: string, valueFor: (mention: Mention) => string): string {
  let result = "";
  let at = 0;
  while (at < line.length && result.length < LONGEST_LINE) {
    const start = line.indexOf("%", at);
    result += line.slice(at, start < 0 ? undefined : start);
    if (start < 0 || start === line.length - 1) break;
    const { mention, end } = readMention(line, start + 1);
    result += end === start + 1 ? "%" : valueFor(mention);
    at = end + 1;
  }
  return result.slice(0, LONGEST_LINE);
}

/** Reads up to the closing percent sign, or to the end of the line. */
function readMention(line: string, start: number): { mention: Mention; end: number } {
  const variable = { name: "", argument: "" };
  const fields: (typeof variable)[] = [];
  let [piece, depth, end] = [variable, 0, start];
  for (; end < line.length && (line[end] !== "%" || depth > 0); end += 1) {
    const character = line.charAt(end);
    if (piece !== variable && character === "(") piece.argument += depth++ > 0 ? character : "";
    else if (depth > 0 && character === ")") piece.argument += --depth > 0 ? character : "";
    else if (depth > 0) piece.argument += character;
    else if (character === ".") {
      piece = { name: "", argument: "" };
      fields.push(piece);
    } else piece.name += character.toLowerCase();
  }
  const named = fields.filter(({ name }) => name !== "");
  return { mention: { variable: variable.name, fields: named }, end };
}
