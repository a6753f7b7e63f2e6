import type { Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";

/** Where a command looks for what a player names, and what it would rather find. */
export interface Search {
  readonly actor: Thing;
  /** In the order that counts for "2.sword". What the actor cannot see is passed over. */
  readonly candidates: readonly Thing[];
  /** The refusal when nothing matches. */
  readonly missing: (noun: string) => Message;
  /** The refusal when "all" finds nothing. */
  readonly nothing?: Message;
  /** What the command can act on at all. Another Thing is found only if none of these fits, so that the command can say why not. */
  readonly canActOn?: (thing: Thing) => boolean;
  /** Settles between Things that the words fit equally well. An earlier test counts for more. */
  readonly prefer?: readonly ((thing: Thing) => boolean)[];
  /** Narrows what "all" takes. "All caps" is narrowed too, unless that would leave none. */
  readonly inAll?: (thing: Thing) => boolean;
  /** The act cannot be taken back, so the player is asked if unlike Things are still level. */
  readonly isFinal?: boolean;
  /** What the command can get at in a holder, such as `openContents`. Without it, the player is told to take a Thing out first. */
  readonly inside?: (holder: Thing | Part) => readonly Thing[];
}
