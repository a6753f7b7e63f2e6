import { PAGE_WORDS_ID, type PageWords } from "hearthwild/protocol";

const given = globalThis.document?.getElementById(PAGE_WORDS_ID)?.textContent;

/** The game's own words. A page that its server did not serve has none. */
export const GAME_WORDS: PageWords = given
  ? JSON.parse(given)
  : { title: "Hearthwild", locale: "en", texts: {}, verbs: {} };
