import type { Part } from "../../engine/core/part.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { series } from "../../engine/words/spans.ts";
import { choose, type HowMany } from "./choose.ts";
import { type Halves, isFloor, namesIn, placeReadings, splitException } from "./clauses.ts";
import { countPass, TooTangled } from "./effort.ts";
import { Insides } from "./insides.ts";
import { labelOf } from "./labels.ts";
import { matchSays } from "./matching-sentences.ts";
import { isLiteral, meaningOf } from "./meaning.ts";
import { LinesInHand } from "./mentions.ts";
import { Miss, noSuchThing, takeItOut, whyMissed } from "./missed.ts";
import { isBareAll, parsePhrase } from "./phrase.ts";
import { Scope } from "./scope.ts";
import type { Search } from "./search.ts";
import { withinReach } from "./searches.ts";
import { Unclear } from "./unclear.ts";

/** The Things that some words mean: a list, less its exceptions, perhaps in a place. Throws a `Miss` if there are none. */
export function select(typed: string, search: Search, howMany: HowMany): readonly Thing[] {
  const scope = new Scope(search.actor, search.candidates);
  if (isOneName(typed, scope)) return selectName(typed, scope, search, howMany);
  const readings = placeReadings(typed, scope.language);
  if (readings.length === 0) return selectExcepting(typed, scope, search, howMany);

  let fault: unknown;
  for (const reading of readings)
    try {
      return selectInPlace(reading, search, howMany);
    } catch (error) {
      if (error instanceof Unclear || error instanceof TooTangled) throw error;
      if (!(error instanceof Refusal || error instanceof Miss)) throw error;
      fault = error;
    }
  // "2.ship in a bottle" and "all Bob's letters" have no place in them after all.
  const isName = isLiteral(parsePhrase(typed, scope.language).name, scope);
  if (isName) return selectName(typed, scope, search, howMany);
  throw fault instanceof Refusal ? new Miss(() => (fault as Refusal).said) : fault;
}

function isOneName(typed: string, scope: Scope): boolean {
  return !/[ ,]/.test(typed) || isLiteral(typed, scope);
}

/** For words whose place is settled. A further place in them would lead out of it again. */
function selectHere(typed: string, search: Search, howMany: HowMany): readonly Thing[] {
  const scope = new Scope(search.actor, search.candidates);
  return (isOneName(typed, scope) ? selectName : selectExcepting)(typed, scope, search, howMany);
}

function selectInPlace([what, where]: Halves, search: Search, howMany: HowMany): readonly Thing[] {
  const { actor } = search;
  const language = languageOf(actor.world);
  if (isFloor(where, language)) {
    const candidates = search.candidates.filter(({ parent }) => parent !== actor);
    return selectHere(what, { ...search, candidates, inside: undefined }, howMany);
  }

  const reach = withinReach(actor);
  // Once for the holder, and once for what each holds.
  countPass(actor, 2 * reach.candidates.length);
  const { openContents, findHolders } = actor.world.use(Insides);
  const inside = search.inside ?? openContents;
  const { words } = parsePhrase(what, language);
  const holdsAny = (holder: Thing): boolean =>
    holder.node.childCount > 0 && inside(holder).length > 0;
  const holdsOne = (holder: Thing): boolean =>
    holdsAny(holder) && new Scope(actor, inside(holder)).has(words, () => true);
  const holders = findHolders(where, { ...reach, inside, prefer: [holdsOne, holdsAny] });
  const found = selectHere(what, { ...search, ...searchIn(holders, actor, inside) }, howMany);
  return search.inside || !found[0] ? found : refuse(takeItOut(found[0]));
}

function searchIn(
  holders: readonly (Thing | Part)[],
  actor: Thing,
  inside: NonNullable<Search["inside"]>,
): Pick<Search, "candidates" | "missing" | "nothing"> {
  const container = series(
    holders.slice(0, 3).map((holder) => labelOf(holder, actor)),
    "or",
  );
  return {
    candidates: holders.flatMap(inside),
    missing: (noun) => matchSays.notInside({ noun, container }),
    nothing: matchSays.nothingInside(),
  };
}

function selectExcepting(
  typed: string,
  scope: Scope,
  search: Search,
  howMany: HowMany,
): readonly Thing[] {
  const [wanted, excepted] = splitException(typed, scope.language) ?? [];
  if (wanted === undefined || excepted === undefined)
    return selectList(typed, scope, search, howMany);

  // "All but two coins" and "all coins but two" leave everything else alone.
  const { count, ordinal, name } = parsePhrase(excepted, scope.language);
  const isCounted = typeof count === "number" && !ordinal && namesIn(name, scope).length === 1;
  const isOfAll = isBareAll(parsePhrase(wanted, scope.language));
  const all =
    isCounted && isOfAll && name !== ""
      ? selectList(name, scope, search, "all")
      : selectList(wanted, scope, search, "asSaid");
  const plain = { actor: search.actor, candidates: scope.things, missing: search.missing };
  const rest =
    isCounted && (isOfAll || name === "")
      ? allButSome(all, count, search, howMany)
      : without(all, selectList(excepted, scope, plain, "all"));
  if (rest.length === 0) throw new Miss(() => matchSays.nothingElse());
  return rest;
}

function allButSome(
  things: readonly Thing[],
  kept: number,
  search: Search,
  howMany: HowMany,
): readonly Thing[] {
  const count = things.length - kept;
  if (count > 1 && howMany === "one") refuse(matchSays.oneAtATime());
  return count > 0 ? choose({ words: [], name: "", count }, { things }, search, howMany) : [];
}

function without(things: readonly Thing[], unwanted: readonly Thing[]): readonly Thing[] {
  const left = new Set(unwanted);
  return things.filter((thing) => !left.has(thing));
}

function selectList(
  typed: string,
  scope: Scope,
  search: Search,
  howMany: HowMany,
): readonly Thing[] {
  const found = new Set<Thing>();
  for (const name of namesIn(typed, scope)) {
    if (found.size > 0) countPass(search.actor, scope.things.length);
    for (const thing of selectName(name, scope, search, howMany, found)) found.add(thing);
  }
  if (found.size === 0) throw new Miss(() => noSuchThing(search));
  return [...found];
}

function selectName(
  typed: string,
  scope: Scope,
  search: Search,
  howMany: HowMany,
  taken?: ReadonlySet<Thing>,
): readonly Thing[] {
  const { actor, inside, canActOn = () => true } = search;
  const meaning = meaningOf(typed, scope, search);
  const { phrase } = meaning;
  let match = meaning.among(scope);
  if (inside && !isBareAll(phrase) && !match.things.some(canActOn)) {
    const deeper = meaning.among(scope.within(inside));
    if (match.things.length === 0 || deeper.things.some(canActOn)) match = deeper;
  }
  // "A coin and a coin" are two, where there are two.
  const others = taken?.size && !phrase.ordinal && match.things.filter((each) => !taken.has(each));
  if (others && others.length > 0) match = { ...match, things: others };

  const found = choose(phrase, match, search, howMany);
  if (found.length === 0) throw new Miss(() => whyMissed(meaning, scope, search));
  const line = actor.world.use(LinesInHand).get(actor);
  if (line && !meaning.isPointer && !match.isCutShort) line.words ??= phrase.words;
  return found;
}
