import type { StyledSpan } from "hearthwild/protocol";
import { nameOf } from "../core/names.ts";
import { languageOf } from "../core/readers.ts";
import type { Thing } from "../core/thing.ts";

/** The clickable name of a Thing that is already known: "the trapdoor". */
export function the(thing: Thing): StyledSpan {
  return nameOf(thing, languageOf(thing.world).definite(thing.name), true);
}
