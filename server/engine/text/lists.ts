import { LONGEST_LIST } from "../words/english.ts";
import type { TextPiece } from "../words/phrase.ts";
import { defineSentences } from "../words/sentences.ts";
import { series } from "../words/spans.ts";

export const listSays = defineSentences("list", { nothing: "nothing", more: "{count} more" });

/** The first of a long list as `shown` puts them, and then "and 12 more". */
export function shortSeries<T>(items: readonly T[], shown: (item: T) => TextPiece): TextPiece {
  const first = items.slice(0, LONGEST_LIST).map((item) => shown(item));
  const count = items.length - first.length;
  return series(count > 0 ? [...first, listSays.more({ count })] : first);
}
