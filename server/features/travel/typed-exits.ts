import { isDirection, parseWay, type Way } from "hearthwild/protocol";
import type { ExitVerbFinder } from "../../engine/commands/exit-verbs.ts";
import { firstWord, withoutLeading } from "../../engine/commands/parser.ts";
import type { Claim } from "../../engine/commands/registry.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import { namedExitsAround, namesSeenBy, wayIn, wholeWayIn } from "../space/exit-names.ts";
import { go } from "./travel-commands.ts";

/** What players try before the name of an exit. */
const GUESSES = ["enter", "climb", "cross", "board", "descend"];
const PARTICLES = ["up", "down", "in", "into", "on", "onto", "over", "through"];

/** The name of an exit is short for `go NAME`, so that a game's wrappers and vetoes hold for both. */
export const typedExits: ExitVerbFinder = {
  seenBy: namesSeenBy,
  read(actor, line, claimOn) {
    if (namedExitsAround(actor).length === 0) return undefined;
    const way = wayMeant(actor, line.trim().replace(/[.!]$/, ""), claimOn);
    if (way === undefined || isDirection(way)) return undefined;
    return { command: go, verb: go.name, args: way };
  },
};

/** A whole name loses only to a whole verb. Part of a name loses to part of a verb too. */
function wayMeant(
  actor: Thing,
  line: string,
  claimOn: (typed: string) => Claim | undefined,
): Way | undefined {
  const whole = wholeWayIn(actor, line);
  if (whole !== undefined) return claimOn(parseWay(line)) === "verb" ? undefined : whole;
  const [first, rest] = firstWord(line);
  const [claim, language] = [claimOn(first), languageOf(actor.world)];
  if (rest === "" || !meantBy(language, first, GUESSES))
    return claim === undefined ? wayIn(actor, line) : undefined;
  if (claim === "verb") return undefined;
  const object = withoutLeading(rest, smallWords(language, ...PARTICLES));
  return (claim === "givesWay" ? wholeWayIn : wayIn)(actor, object);
}
