import { filled, PAGE_SENTENCES, type PageText } from "hearthwild/protocol";
import { GAME_WORDS } from "./game-words.ts";

type Sentences = typeof PAGE_SENTENCES;
type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
type ValuesFor<Key extends keyof Sentences> = [NamesIn<Sentences[Key]>] extends [never]
  ? []
  : [values: Record<NamesIn<Sentences[Key]>, string | number>];

/** The key of a sentence that has no placeholder. */
export type PlainKey = {
  [Key in keyof Sentences]: ValuesFor<Key> extends [] ? Key : never;
}[keyof Sentences];

/** A sentence of the page, in the game's words. */
export function say<Key extends keyof Sentences>(key: Key, ...values: ValuesFor<Key>): string {
  const text = GAME_WORDS.texts[key] ?? asWritten(PAGE_SENTENCES[key]);
  return filled(text, values[0] ?? {}, GAME_WORDS.locale);
}

function asWritten(text: string): PageText {
  return text.split(/[{}]/).map((piece, index) => (index % 2 === 0 ? piece : { name: piece }));
}
