/** Puts `text` in place of a range. Offsets count in the file's text with plain lines. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

export function deletion(start: number, end: number): Splice {
  return { start, end, text: "" };
}

/** The line end that a file's first line has. */
export function lineEndIn(exact: string): string {
  return /\r\n?|\n/.exec(exact)?.[0] ?? "\n";
}

/**
 * Changes a file's exact text, whose other lines keep their own line ends. Deletions may overlap,
 * and insertions at one place keep their order.
 */
export function applySplices(exact: string, splices: readonly Splice[]): string {
  const lineEnd = lineEndIn(exact);
  let exactAt = exact.startsWith("\ufeff") ? 1 : 0;
  let plainAt = 0;
  const readUpTo = (offset: number): string => {
    const from = exactAt;
    for (; plainAt < offset; plainAt += 1) exactAt += exact.startsWith("\r\n", exactAt) ? 2 : 1;
    return exact.slice(from, exactAt);
  };

  let result = exact.slice(0, exactAt);
  for (const { start, end, text } of splices.toSorted(
    (a, b) => a.start - b.start || a.end - b.end,
  )) {
    result += readUpTo(start) + text.replaceAll("\n", lineEnd);
    readUpTo(end);
  }
  return result + exact.slice(exactAt);
}
