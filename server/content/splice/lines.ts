// Ways about a text whose every line ends in LF.

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export function nextLine(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() === "";
}

/** Where a pattern ends that is tried at an offset, or that offset if it does not match. */
export function skip(text: string, offset: number, pattern: RegExp): number {
  const sticky = new RegExp(pattern, "y");
  sticky.lastIndex = offset;
  return sticky.test(text) ? sticky.lastIndex : offset;
}

export function pastBlankLines(text: string, line: number): number {
  return skip(text, line, /(?:[ \t]*\n)*/);
}

/** Comments that are indented past an entry's column, below it, are part of it. */
export function pastInnerComments(text: string, line: number, column: number): number {
  return skip(text, line, new RegExp(`(?:(?:[ \\t]*\\n)* {${column + 1},}#[^\\n]*\\n)*`));
}

/** Whether a block of text above this line would take in a comment, or the spaces of a blank line. */
export function wouldJoinText(text: string, line: number, column: number): boolean {
  return skip(text, line, new RegExp(`(?: *\\n)*? {${column + 1},}[#\\n]`)) > line;
}

/** The start of the run of lines, just above one, that all fit a pattern. */
export function aboveLines(text: string, line: number, pattern: RegExp): number {
  let top = line;
  while (top > 0 && pattern.test(text.slice(lineStart(text, top - 1), top - 1)))
    top = lineStart(text, top - 1);
  return top;
}

export function indented(lines: string, column: number): string {
  return lines.replace(/(^|\n)(?=[^\n])/g, `$1${" ".repeat(column)}`);
}
