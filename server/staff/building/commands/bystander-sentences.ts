import { defineSentences } from "../../../engine/words/sentences.ts";

/** What players read who stand by while someone builds. */
export const buildingSays = defineSentences("building", {
  makes: "{builder} makes {things}.",
  makesIn: "{builder} makes {things} {place, select, on {on} other {in}} {holder}.",
  unmakes: "{builder} unmakes {thing}.",
});
