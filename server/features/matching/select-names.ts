import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { choose, type HowMany } from "./choose.ts";
import { namesIn, splitException } from "./clauses.ts";
import { countPass } from "./effort.ts";
import { matchSays } from "./matching-sentences.ts";
import { meaningOf } from "./meaning.ts";
import { LinesInHand } from "./mentions.ts";
import { Miss, noSuchThing, whyMissed } from "./missed.ts";
import { isBareAll, parsePhrase } from "./phrase.ts";
import type { Scope } from "./scope.ts";
import type { Search } from "./search.ts";

/** Reads a list, less its exceptions. */
export function selectExcepting(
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

/** Reads one name, with its count. `taken` has what the list has named before it. */
export function selectName(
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
