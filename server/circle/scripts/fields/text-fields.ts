import { capitalized } from "hearthwild";
import { splitWord, toInteger } from "../language/values.ts";
import { commandMeantBy } from "../typing/verb-lists.ts";
import type { Fields } from "./field.ts";

/** These work on any variable. */
export const TEXT_FIELDS: Fields<string> = {
  strlen: (text) => text.length,
  toupper: (text) => capitalized(text),
  trim: (text) => text.trim(),
  contains: (text, part) => part !== "" && text.toLowerCase().includes(part.toLowerCase()),
  car: (text) => splitWord(text)[0],
  cdr: (text) => splitWord(text)[1],
  charat: (text, place) => text[toInteger(place) - 1],
  mudcommand: commandMeantBy,
};
