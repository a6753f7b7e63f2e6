import { isDirection, parseWay, type StyledSpan, type Way } from "hearthwild/protocol";
import { withoutLeading } from "../../engine/commands/parser.ts";
import { canSee } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { Thing } from "../../engine/core/thing.ts";
import { type Language, meantBy, smallWords } from "../../engine/words/language.ts";
import { Phrase } from "../../engine/words/phrase.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { directionIn, directionName } from "./directions.ts";
import { Exit, type ExitBehavior, exitsOf } from "./exit.ts";

export const exitSays = defineSentences("exit", {
  by: "by the {exit}",
  unseen: "by a way that you cannot see",
});

// Not for players: these are names with which one goes "ashore", and not "by the gangplank".
const ADVERBS = `in out inside outside indoors outdoors upstairs downstairs ashore aboard overboard
  aloft above below aft astern fore forward forth onward back left right ahead across through over
  under away home upstream downstream uphill downhill inland underground deeper`.split(/\s+/);

/**
 * What an exit goes by, for `text` and sentences: "north", or "gangplank".
 *
 * @example
 * ```ts
 * for (const exit of exitsOf(room)) actor.tell(text`A draught blows from ${exitName(exit)}.`);
 * ```
 */
export function exitName(exit: ExitBehavior | Thing): StyledSpan {
  return directionName(behaviorOf(exit).state.direction);
}

/**
 * The words for an exit after a verb of going: "north", "ashore", or "by the gangplank". A reader
 * who cannot see a named exit is not told its name.
 *
 * @example
 * ```ts
 * for (const exit of exitsOf(room)) actor.tell(text`Tracks lead ${exitHeading(exit)}.`);
 * ```
 */
export function exitHeading(exit: ExitBehavior | Thing): StyledSpan {
  const { thing, state } = behaviorOf(exit);
  const way = state.direction;
  if (isDirection(way)) return directionName(way);
  return new Phrase((reader) => {
    if (!reader.canSee(thing)) return exitSays.unseen();
    const { language } = reader;
    return isNoun(language, way) ? exitSays.by({ exit: language.withoutArticle(way) }) : way;
  });
}

export function isNoun(language: Language, way: Way): boolean {
  const [first = ""] = way.split(" ");
  const isPhrase =
    first !== way && /^(up|down|into|onto|to|through|over|under|across)$/.test(first);
  return !isDirection(way) && !isPhrase && meantBy(language, way, ADVERBS) === undefined;
}

/**
 * Reads a direction, or the name of an exit of the actor's room, as players type them. A name may
 * be cut short, or be one word of two, if the actor can see that exit and it fits no other.
 *
 * @example
 * ```ts
 * const way = wayIn(actor, args) ?? refuse("Crawl which way?");
 * walk(actor, way, { manner: "crawl" });
 * ```
 */
export function wayIn(actor: Thing, typed: string): Way | undefined {
  const whole = wholeWayIn(actor, typed);
  if (whole !== undefined) return whole;
  const start = spoken(actor, typed);
  const fitting = namesSeenBy(actor).filter((name) =>
    ` ${spoken(actor, name)}`.includes(` ${start}`),
  );
  return start !== "" && fitting.length === 1 ? fitting[0] : undefined;
}

/** As `wayIn`, but a name must be typed in full. As with a direction, the exit need not be seen. */
export function wholeWayIn(actor: Thing, typed: string): Way | undefined {
  const names = namedExitsAround(actor).map(({ state }) => state.direction);
  // The name comes first, or one that is a direction in the game's language could never be taken.
  return (
    names.find((name) => name === parseWay(typed)) ??
    directionIn(actor.world, typed) ??
    names.find((name) => spoken(actor, name) === spoken(actor, typed))
  );
}

/** The named exit that `wayIn` reads, if the actor can see it. */
export function namedExitIn(actor: Thing, typed: string): ExitBehavior | undefined {
  const exits = namedExitsAround(actor);
  const way = exits.length > 0 ? wayIn(actor, typed) : undefined;
  return exits.find(({ thing, state }) => state.direction === way && canSee(actor, thing));
}

/** The names of the exits that an actor can see from where they are. */
export function namesSeenBy(actor: Thing): string[] {
  return namedExitsAround(actor)
    .filter(({ thing }) => canSee(actor, thing))
    .map(({ state }) => state.direction);
}

export function namedExitsAround({ parent }: Thing): ExitBehavior[] {
  return parent ? exitsOf(parent).filter(({ state }) => !isDirection(state.direction)) : [];
}

function spoken({ world }: Thing, name: string): string {
  return withoutLeading(plain(name), smallWords(languageOf(world), "the").map(plain));
}

/** Not every keyboard has accents, and not every terminal shows them. */
function plain(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[\s-]+/g, " ")
    .trim();
}

function behaviorOf(exit: ExitBehavior | Thing): ExitBehavior {
  return exit instanceof Thing ? exit.require(Exit) : exit;
}
