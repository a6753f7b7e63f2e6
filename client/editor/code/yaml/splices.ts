/** Offsets are those of the text before any of its splices. */
export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function spliced(text: string, splices: readonly Splice[]): string {
  return splices.reduceRight(
    (all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to),
    text,
  );
}

/** Leaves alone what the old text and the new both start and end with, so that a caret there stays. */
export function spliceOf(text: string, insert: string, from = 0, to = text.length): Splice {
  let [head, tail] = [0, 0];
  const most = Math.min(to - from, insert.length);
  while (head < most && text[from + head] === insert[head]) head += 1;
  while (head + tail < most && text[to - 1 - tail] === insert.at(-1 - tail)) tail += 1;
  return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
}
