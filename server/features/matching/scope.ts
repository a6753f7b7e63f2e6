import { onceForAlike } from "../../engine/core/alike.ts";
import { namesDiffer, visibleTo } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { type Language, smallWords } from "../../engine/words/language.ts";
import { type Fit, fitOf, type Vocabulary, vocabularyOf } from "./fit.ts";
import { type ContentsOf, thingsInside } from "./insides.ts";
import { knownAs } from "./known-as.ts";
import { bestOf, type Test } from "./ranking.ts";
import { isDoor, marksOf } from "./telling-apart.ts";

/** The Things that some words fit best, in the order of the search. */
export interface Match {
  readonly things: readonly Thing[];
  readonly isPlural?: boolean;
  readonly isCutShort?: boolean;
  /** Do the words give this one's name in full? */
  readonly isWholeName?: Test<Thing>;
}

/** Things that answer to the same words. */
interface Namesakes {
  readonly vocabulary: Vocabulary;
  readonly things: Thing[];
}

type Fitting = Namesakes & Fit;

/** Marks are read Thing by Thing, so in a hoard only the first are told apart by them. */
const MOST_MARKED = 1000;

/** What an actor can see of some Things, filed by name. A hoard has many Things and few names, so each name is judged once. */
export class Scope {
  readonly actor: Thing;
  readonly things: readonly Thing[];
  readonly language: Language;
  #filed: readonly Namesakes[] | undefined;
  readonly #within = new Map<ContentsOf, Scope>();

  constructor(actor: Thing, candidates: readonly Thing[]) {
    this.actor = actor;
    this.things = visibleTo(actor, candidates);
    this.language = languageOf(actor.world);
  }

  get vocabularies(): Vocabulary[] {
    return this.#names.map(({ vocabulary }) => vocabulary);
  }

  /** What can be seen inside these Things. Each name of a list may ask, so it is worked out once. */
  within(contentsOf: ContentsOf): Scope {
    const { actor, things } = this;
    const scope =
      this.#within.get(contentsOf) ?? new Scope(actor, thingsInside(actor, things, contentsOf));
    this.#within.set(contentsOf, scope);
    return scope;
  }

  /** Whole words beat their starts. Then what can be acted on wins, then "a lamp" over "a lamp wick", then a singular. */
  closest(words: readonly string[], canActOn?: Test<Thing>): Match {
    const best = bestOf(
      this.#fitting(words),
      ({ isSpeltOut }) => isSpeltOut,
      ({ isCutShort }) => !isCutShort,
      ({ things }) => !canActOn || things.some(canActOn),
      ({ isMain }) => isMain,
      ({ isPlural }) => !isPlural,
    );
    const things = this.#inOrder(best);
    const whole = best.filter(({ isWholeName }) => isWholeName);
    const named = whole.length < best.length && new Set(whole.flatMap((each) => each.things));
    return {
      things: canActOn ? bestOf(things, canActOn) : things,
      isPlural: best[0]?.isPlural,
      isCutShort: best.every(({ isCutShort }) => isCutShort),
      isWholeName: named ? (thing) => named.has(thing) : undefined,
    };
  }

  /** All that have these words, whatever part of the name they are. */
  withWords(words: readonly string[]): readonly Thing[] {
    return this.#inOrder(bestOf(this.#fitting(words), ({ isSpeltOut }) => isSpeltOut));
  }

  /** Does any name fit these words so? */
  has(words: readonly string[], test: (fit: Fitting) => boolean): boolean {
    return this.#byName(words).some(test);
  }

  #fitting(typed: readonly string[]): readonly Fitting[] {
    // Few distinct words fit any one name, so a long line costs no more for each name than a short one.
    const words = [...new Set(typed)];
    const byName = this.#byName(words);
    return byName.length > 0 || words.length < 2 ? byName : this.#byMarks(words);
  }

  #byName(words: readonly string[]): Fitting[] {
    return this.#names.flatMap((namesakes) => this.#fit(words, namesakes));
  }

  /** Reads "worn cap" and "north door", where a word is true of a Thing and not in its name. */
  #byMarks(words: readonly string[]): Fitting[] {
    const partly = this.#names.filter((each) =>
      words.some((word) => fitOf([word], each.vocabulary, this.language)),
    );
    return partly.flatMap(({ vocabulary, things }) =>
      things.slice(0, MOST_MARKED).flatMap((thing) => {
        const marks = marksOf(this.actor, thing);
        const rest = words.filter((word) => !marks.includes(word));
        return this.#fit(rest, { vocabulary, things: [thing] });
      }),
    );
  }

  #fit(words: readonly string[], namesakes: Namesakes): Fitting[] {
    const fit = words.length > 0 && fitOf(words, namesakes.vocabulary, this.language);
    return fit ? [{ ...namesakes, ...fit }] : [];
  }

  #inOrder(groups: readonly Namesakes[]): readonly Thing[] {
    if (groups.length <= 1) return groups[0]?.things ?? [];
    const found = new Set(groups.flatMap(({ things }) => things));
    return this.things.filter((thing) => found.has(thing));
  }

  get #names(): readonly Namesakes[] {
    this.#filed ??= this.#file();
    return this.#filed;
  }

  #file(): Namesakes[] {
    const { actor, language, things } = this;
    const filed = new Map<string, Namesakes>();
    const fileFor = (thing: Thing): Namesakes => {
      const known = knownAs(actor, thing);
      // A gate or a hatch is a door too, if not so much of one as "an oak door".
      const sort = isDoor(thing) ? smallWords(language, "door") : [];
      const key = `${known.name}\n${known.keywords}\n${sort}`;
      const namesakes = filed.get(key) ?? {
        vocabulary: vocabularyOf(known, sort, language),
        things: [],
      };
      filed.set(key, namesakes);
      return namesakes;
    };
    const isHoard = things.length > MOST_MARKED && !namesDiffer(actor, things);
    const namesakesOf = isHoard ? onceForAlike(fileFor) : fileFor;
    for (const thing of things) namesakesOf(thing).things.push(thing);
    return [...filed.values()];
  }
}
