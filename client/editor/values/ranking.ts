import { folded, Wanted } from "../../../shared/editor/matching.ts";

type Texts = readonly [name: string, key: string, summary?: string];

/** Those that fit what was typed, the best first. Parts of words, and then summaries, come after what a search would find. */
export function ranked<Item>(
  items: readonly Item[],
  typed: string,
  textsOf: (item: Item) => Texts,
): Item[] {
  if (typed.trim() === "") return [...items];
  const wanted = new Wanted(typed);
  const isIn = (text: string): boolean =>
    wanted.words.length > 0 && wanted.words.every((word) => text.includes(word));
  const rankOf = ([name, key, summary = ""]: Texts): number | undefined => {
    const rank = wanted.rank({ plainName: folded(name), plainKey: folded(key) });
    if (rank !== undefined || isIn(folded(`${name} ${key}`))) return rank ?? 4;
    return isIn(folded(`${name} ${key} ${summary}`)) ? 5 : undefined;
  };
  return items
    .flatMap((item) => {
      const rank = rankOf(textsOf(item));
      return rank === undefined ? [] : [{ item, rank }];
    })
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}
