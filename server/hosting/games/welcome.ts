import { escaped } from "../../engine/words/pattern.ts";
import {
  defineSentences,
  type Sentence,
  type SentenceGroup,
} from "../../engine/words/sentences.ts";
import type { Game } from "./game.ts";

/** A game's welcome has a key like any sentence, even if it is empty, so that one translation fits games that differ in it. */
export function welcomeSays({
  welcome = "",
}: Game): SentenceGroup & { readonly welcome: Sentence<""> } {
  return defineSentences("game", { welcome: escaped(welcome) as "" });
}
