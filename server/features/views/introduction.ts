import { defineEvent } from "../../engine/core/events.ts";
import { seesAsItIs } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { knowsByName } from "../matching/find-in-world.ts";

/** What modules add to a Thing's name when it is shown. */
export interface Introduction {
  /** Each follows the name, after a space. */
  readonly titles: TextPiece[];
  /** Each is a word or two in the brackets of `who`, as "away" is. */
  readonly notes: TextPiece[];
  /** Each follows its description in `look`. */
  readonly sentences: TextPiece[];
}

/** Reaches a Thing that `look` or `who` is showing, unless the viewer knows it by a disguise. A listener may push onto each list. */
export const Introducing = defineEvent<
  Introduction & { readonly viewer: Thing; readonly thing: Thing; readonly view: "look" | "who" }
>("introducing");

export function introductionOf(viewer: Thing, thing: Thing, view: "look" | "who"): Introduction {
  const introduction: Introduction = { titles: [], notes: [], sentences: [] };
  const isKnown = view === "who" ? knowsByName : seesAsItIs;
  if (viewer.world.events.isHeard(Introducing) && isKnown(viewer, thing))
    thing.publish(Introducing, { ...introduction, viewer, thing, view });
  return introduction;
}

export function withTitles(name: TextPiece, { titles }: Introduction): TextPiece {
  return [name, titles.map((title) => [" ", title])];
}
