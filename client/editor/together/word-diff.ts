/** Beyond this many comparisons, all between the common start and the common end counts as different. */
const MOST_PAIRS = 1_000_000;

export interface DiffPiece {
  readonly text: string;
  readonly isDifferent: boolean;
}

/** Each text in stretches, which tell the words that the other lacks. */
export function wordDiff(left: string, right: string): [DiffPiece[], DiffPiece[]] {
  const [a, b] = [wordsOf(left), wordsOf(right)];
  const [inA, inB] = commonWords(a, b);
  return [stretchesOf(a, inA), stretchesOf(b, inB)];
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}'’]+|\s+|./gsu) ?? [];
}

/** The indexes, in each list, of a longest sequence that both have. */
function commonWords(a: readonly string[], b: readonly string[]): [Set<number>, Set<number>] {
  const [inA, inB] = [new Set<number>(), new Set<number>()];
  const pair = (i: number, j: number): void => {
    inA.add(i);
    inB.add(j);
  };
  let [start, endA, endB] = [0, a.length, b.length];
  for (; start < endA && a[start] === b[start]; start++) pair(start, start);
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) pair(--endA, --endB);
  const width = endB - start + 1;
  if ((endA - start + 1) * width > MOST_PAIRS) return [inA, inB];

  const lengths = new Uint16Array((endA - start + 1) * width);
  const cell = (i: number, j: number): number => (i - start) * width + j - start;
  const from = (i: number, j: number): number => lengths[cell(i, j)] ?? 0;
  for (let i = endA - 1; i >= start; i--)
    for (let j = endB - 1; j >= start; j--)
      lengths[cell(i, j)] =
        a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
  for (let [i, j] = [start, start]; i < endA && j < endB; )
    if (a[i] === b[j]) pair(i++, j++);
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  return [inA, inB];
}

function stretchesOf(words: readonly string[], common: ReadonlySet<number>): DiffPiece[] {
  const differs = (index: number): boolean => index in words && !common.has(index);
  const stretches: DiffPiece[] = [];
  for (const [index, word] of words.entries()) {
    // A space is marked only between two marked words, or where it is all that differs.
    const [before, after] = [differs(index - 1), differs(index + 1)];
    const isDifferent =
      word === " " ? before === after && (before || differs(index)) : differs(index);
    const last = stretches.at(-1)?.isDifferent === isDifferent ? stretches.pop() : undefined;
    stretches.push({ text: (last?.text ?? "") + word, isDifferent });
  }
  return stretches;
}
