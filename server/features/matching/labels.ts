import { Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { the } from "../../engine/text/the.ts";
import { Phrase, type TextPiece } from "../../engine/words/phrase.ts";
import { matchSays } from "./matching-sentences.ts";

/**
 * "the guard", "the guard's left hand", or to its owner "your left hand". Those to whom the owner
 * shows no parts read only what they call the owner.
 */
export function labelOf(subject: Thing | Part, viewer?: Thing): TextPiece {
  if (!(subject instanceof Part)) return the(subject);
  const { owner, label: part } = subject;
  if (owner === viewer) return matchSays.yourPart({ part });
  const whole = the(owner);
  return new Phrase((reader) =>
    reader.aliasOf(owner) === undefined ? matchSays.partOf({ whole, part }) : whole,
  );
}
