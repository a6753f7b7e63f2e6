import { PAGE_SENTENCES } from "hearthwild/protocol";
import { defineSentences, type SentenceGroup } from "../../engine/words/sentences.ts";

/** The page says these by itself. They are declared so that a game can list and reword them. */
export const pageSays: SentenceGroup = defineSentences("page", PAGE_SENTENCES);
