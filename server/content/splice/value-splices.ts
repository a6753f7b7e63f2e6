import { isCollection, isScalar } from "yaml";
import type { Habits } from "./habits.ts";
import { indented, lineStart, nextLine, skip, wouldJoinText } from "./lines.ts";
import { type BlockPlace, blockEntry, flowEntry, flowValue, type NewValue } from "./new-text.ts";
import { deletion, insertion, type Splice } from "./splices.ts";
import type { WrittenEntry } from "./written-entries.ts";

/** Gives an entry between brackets another value. */
export function flowValueSplices(
  text: string,
  entry: WrittenEntry,
  value: NewValue,
  habits: Habits,
): Splice[] {
  const { start, afterMark, end } = entry;
  if (afterMark === undefined) return [{ start, end, text: flowEntry(value, habits) }];
  const from = Math.min(skip(text, afterMark, /\s*/), end);
  return [{ start: from, end, text: spaceAt(text, from) + flowValue(value, habits) }];
}

/** Gives an entry another value. A comment on the line of its key or its dash stays there. */
export function blockValueSplices(
  text: string,
  entry: WrittenEntry,
  value: NewValue,
  place: BlockPlace,
): Splice[] {
  const { afterMark = entry.end, value: node, end } = entry;
  const below = nextLine(text, end);
  const nodeStart = Math.min(node?.range[0] ?? end, end);
  const secondLine = nextLine(text, afterMark);
  const startsBelow = nodeStart >= secondLine;
  const bodyStart = startsBelow ? lineStart(text, nodeStart) : secondLine;
  const forbidsBlockText = bodyStart > secondLine || wouldJoinText(text, below, place.column);
  const isInBrackets = isCollection(node) && node.flow === true && node.items.length > 0;
  const [head, body] = isInBrackets
    ? [flowValue(value, place.habits), ""]
    : headAndBody(value, { ...place, forbidsBlockText });

  const isBlockText = isScalar(node) && node.srcToken?.type === "block-scalar";
  const hasBody = startsBelow || isBlockText;
  const headEnd = hasBody ? skip(text, afterMark, /(?:[ \t]+[^\s#]\S*)*/) : end;
  const headStart = head === "" ? afterMark : Math.min(skip(text, afterMark, /[ \t]*/), headEnd);
  return [
    { start: headStart, end: headEnd, text: head && spaceAt(text, headStart) + head },
    ...(hasBody ? [deletion(bodyStart, below)] : []),
    insertion(hasBody ? bodyStart : below, indented(body, place.column)),
  ];
}

/** What follows the colon or the dash on its own line, and the lines below. */
function headAndBody(value: NewValue, place: BlockPlace): [string, string] {
  const lines = blockEntry(value, place);
  const afterMark = skip(lines, 0, value.key === undefined ? /-/ : /[^\n]*?:(?=\s)/);
  const secondLine = nextLine(lines, afterMark);
  return [lines.slice(afterMark, secondLine - 1).replace(/^ /, ""), lines.slice(secondLine)];
}

function spaceAt(text: string, offset: number): string {
  return /\s/.test(text.charAt(offset - 1)) ? "" : " ";
}
