/** @internal A sentence of the page, parsed. */
export type PageText = readonly PagePiece[];

/** @internal Words, or a placeholder. One with `branches` picks among them by its value. */
export type PagePiece =
  | string
  | {
      readonly name: string;
      /** It is a number, to be written as the locale does. */
      readonly isNumber?: boolean;
      /** Is taken from the number first. */
      readonly offset?: number;
      readonly plural?: "cardinal" | "ordinal";
      readonly branches?: Readonly<Record<string, PageText>>;
    };

/** @internal What the server writes into the game's page, so that it is there for the first paint. */
export interface PageWords {
  readonly title: string;
  readonly locale: string;
  /** The sentences that the game has reworded, by their keys after `page.`. */
  readonly texts: Readonly<Record<string, PageText>>;
  /** The verbs that the game's language adds to each command. The first is the one that is shown. */
  readonly verbs: Readonly<Record<string, readonly string[]>>;
}

/** @internal The id of the element that holds a page's {@link PageWords}, as JSON. */
export const PAGE_WORDS_ID = "game-words";

/** @internal Fills a sentence's placeholders. */
export function filled(
  text: PageText,
  values: Readonly<Record<string, string | number>>,
  locale: string,
): string {
  const wordsOf = (piece: PagePiece): string => {
    if (typeof piece === "string") return piece;
    const { name, isNumber, offset = 0, plural, branches } = piece;
    const value = values[name] ?? "";
    const amount = Number(value) - offset;
    if (!branches)
      return isNumber ? amount.toLocaleString(locale) : String(offset ? amount : value);
    const wanted = plural
      ? [`=${value}`, new Intl.PluralRules(locale, { type: plural }).select(amount)]
      : [String(value)];
    const chosen = wanted.find((key) => Object.hasOwn(branches, key)) ?? "other";
    return filled(branches[chosen] ?? [], values, locale);
  };
  return text.map(wordsOf).join("");
}
