// The page searches the open area, and the server the rest. They share this, so that they find alike.

const ACCENTED = /[\u00c0-\u024f\u1e00-\u1eff]/g;
const WORD = /[\p{L}\p{M}\p{N}\p{So}]+/gu;
const ARTICLE = /^(an?|the|some) /;

/** Something that goes by a name and a key, both of them `folded`. */
export interface Label {
  readonly plainName: string;
  readonly plainKey: string;
}

/** In lower case and with no accents, and just as long as it was. */
export function folded(text: string): string {
  return text.replace(ACCENTED, (letter) => letter.normalize("NFD").charAt(0)).toLowerCase();
}

/** What a builder has typed. Each of its words must begin some word of what is found. */
export class Wanted {
  readonly words: readonly string[];
  readonly #whole: string;

  constructor(typed: string) {
    this.#whole = folded(typed.trim());
    this.words = [...new Set(this.#whole.match(WORD))];
  }

  /** How well it fits, with 0 for the best. Undefined if it does not. */
  rank({ plainName, plainKey }: Label): number | undefined {
    if (this.#whole === "" || plainKey === this.#whole) return 0;
    const fits = (word: string): boolean =>
      startOf(word, plainName) >= 0 || startOf(word, plainKey) >= 0;
    if (this.words.length === 0 || !this.words.every(fits)) return undefined;
    const [name, whole] = [plainName.replace(ARTICLE, ""), this.#whole.replace(ARTICLE, "")];
    if (name === whole) return 1;
    return name.startsWith(whole) ? 2 : 3;
  }

  /** Where each word first is in a text, if all of them are. */
  placesIn(text: string): (readonly [start: number, end: number])[] | undefined {
    const plain = folded(text);
    if (!this.words.every((word) => startOf(word, plain) >= 0)) return undefined;
    return this.words
      .map((word) => [startOf(word, plain), startOf(word, plain) + word.length] as const)
      .sort(([one], [other]) => one - other);
  }
}

/** Only a Latin letter or a digit goes on with a word, since some scripts have no spaces. */
function startOf(word: string, plain: string): number {
  let at = plain.indexOf(word);
  while (at > 0 && /[a-z\d]/.test(plain.charAt(at - 1))) at = plain.indexOf(word, at + 1);
  return at;
}
