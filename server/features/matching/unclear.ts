import { nameFor } from "../../engine/core/readers.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { listSays } from "../../engine/text/lists.ts";
import { the } from "../../engine/text/the.ts";
import type { Message, TextPiece } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { matchSays } from "./matching-sentences.ts";
import { likenessOf, tellingMarks } from "./telling-apart.ts";

const MOST_SHOWN = 9;
const MOST_COMPARED = 1000;

/** The refusal for words that fit several unlike Things. The line that it ends turns it into a question. */
export class Unclear extends Refusal {
  /** One of each sort. */
  readonly options: readonly Thing[];

  constructor(actor: Thing, options: readonly Thing[]) {
    super(whichOf(actor, options, (label) => label));
    this.options = options;
  }
}

export function askIfUnlike(actor: Thing, level: readonly Thing[]): void {
  const sorts = new Map<string, Thing>();
  for (const thing of level.slice(0, MOST_COMPARED)) {
    const likeness = likenessOf(actor, thing);
    if (!sorts.has(likeness)) sorts.set(likeness, thing);
  }
  if (sorts.size > 1) throw new Unclear(actor, [...sorts.values()]);
}

export function whichOf(
  actor: Thing,
  options: readonly Thing[],
  shown: (label: TextPiece, option: Thing, number: number) => TextPiece,
): Message {
  const choices = options.slice(0, MOST_SHOWN).map((option, index) => {
    const name = nameFor(actor, option);
    const hasNamesake = options.some((each) => each !== option && nameFor(actor, each) === name);
    const marks = hasNamesake ? tellingMarks(actor, option) : [];
    const label =
      marks.length > 0
        ? matchSays.marked({ thing: the(option), marks: series(marks, "comma") })
        : the(option);
    return shown(label, option, index + 1);
  });
  const count = options.length - choices.length;
  const more = count > 0 ? [listSays.more({ count })] : [];
  return matchSays.which({ choices: series([...choices, ...more], "or") });
}
