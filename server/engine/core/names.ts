import type { Span, Style } from "hearthwild/protocol";
import { type Mentionable, NAMED, type NameSpan } from "../words/phrase.ts";
import { defineSentences } from "../words/sentences.ts";
import { colourOfName } from "./colouring.ts";
import { defineService } from "./service.ts";
import type { Thing } from "./thing.ts";

/** Decides the style of a Thing's name. */
export const NameStyle = defineService<(thing: Thing) => Style>(() => () => "item");

export const unseenSays = defineSentences("unseen", {
  character: "someone",
  thing: "something",
});

/** What stands in for the name of a Thing that its reader cannot see. */
export function standInFor(thing: Thing): Span[] {
  return thing.world.use(NameStyle)(thing) === "item" ? unseenSays.thing() : unseenSays.character();
}

/** A clickable name. `label` is what those read who know the Thing by its own name. */
export function nameOf(thing: Thing, label = thing.name, isDefinite = false): NameSpan {
  const style = thing.world.use(NameStyle)(thing);
  return {
    text: label,
    // Clients tell who speaks by the style of a character's name.
    style: (style === "item" && colourOfName(thing)) || style,
    command: `look #${thing.id}`,
    [NAMED]: { subject: thing, isDefinite },
  };
}

/** A name that cannot be clicked, for a room or someone who is far away. */
export function plainNameOf(thing: Thing, style?: Style, label = thing.name): NameSpan {
  return { text: label, style, [NAMED]: { subject: thing, isDefinite: false } };
}

/** A player as `who`, `tell` and channels name them, which is whether or not they are in sight. */
export class Afar implements Mentionable {
  readonly player: Thing;
  readonly #label: string;

  constructor(player: Thing, label: string) {
    this.player = player;
    this.#label = label;
  }

  mention(): NameSpan {
    return { text: this.#label, style: "player", [NAMED]: { subject: this, isDefinite: false } };
  }
}

/** The Thing that a name stands for. */
export function thingBehind(subject: Mentionable): Thing {
  return subject instanceof Afar ? subject.player : (subject as Thing);
}
