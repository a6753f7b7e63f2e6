/** Builders wrapped at 60 to 80 columns, so a line that had room for the next word was ended on purpose. */
const NARROWEST_WRAP = 58;
const PARAGRAPH_INDENT = 8;

/** Undoes hard wrapping, so that text fits any screen. Maps, signs, tables and verse keep their lines. */
export function reflow(text: string): string {
  return joined(text, runsOn, (line) => indentOf(line) > PARAGRAPH_INDENT);
}

/** As `reflow`, for text with examples of commands and code, in which a short line always ends. */
export function reflowManual(text: string): string {
  const hasColumns = (line: string): boolean => /[^\s.!?] {2,}\S/.test(line);
  const isProse = (line: string): boolean => line.length >= NARROWEST_WRAP && !hasColumns(line);
  return joined(
    text,
    (line, next) => isProse(line) && !hasColumns(next) && runsOn(line, next),
    () => true,
  );
}

/** Old texts quote `like this', and two of those would be read as a command in backticks. */
export function withPlainQuotes(text: string): string {
  return text.replace(/`(\p{L}[^`'\n]*)'/gu, "'$1'");
}

function joined(
  text: string,
  isOneRun: typeof runsOn,
  staysAsItIs: (line: string) => boolean,
): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const runs: string[][] = [];
  for (const [index, line] of lines.entries()) {
    if (isOneRun(lines[index - 1] ?? "", line)) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  const isBesideDrawing = (index: number): boolean =>
    [runs[index - 1], runs[index + 1]].some((run) => isDrawn(run?.[0] ?? ""));

  return runs
    .map((run, index) => {
      const [first = ""] = run;
      const isLabel = isBesideDrawing(index) && !/[.:!?]$/.test(first);
      const isLaidOut = isDrawn(first) || isLabel || staysAsItIs(first);
      return run.length === 1 && isLaidOut ? first : oneLine(run.join(" "));
    })
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function wordsIn(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/\S+/g))];
}

function runsOn(line: string, next: string): boolean {
  if (line === "" || next === "" || isDrawn(line) || isDrawn(next)) return false;
  const [word = ""] = next.trim().split(" ");
  const wasFull = line.length + word.length >= NARROWEST_WRAP;
  const isMidSentence = /^\p{Ll}/u.test(word) && !/[.!?:]$/.test(line);
  if (indentOf(next) > 1) return wasFull && isMidSentence && indentOf(next) <= PARAGRAPH_INDENT;
  return wasFull ? !/^([-*+]|\d+[.)])$/.test(word) || isMidSentence : isMidSentence;
}

/** It has columns, a rule or a frame in it, or hardly any letters. */
function isDrawn(line: string): boolean {
  const ink = line.trim();
  if (/[^\s.!?] {3}[^\sa-z]|[^\s.!?] {4}\S|\S {5,}\S|[-=_*#~+/\\<>^]{4}|\.{6}|\|/.test(ink))
    return true;
  const marks = ink.replace(/[\p{L}\p{N}\s.,!?'"]/gu, "").length;
  return marks > ink.replace(/[^\p{L}\p{N}]/gu, "").length;
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
