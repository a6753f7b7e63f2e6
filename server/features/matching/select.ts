import type { Part } from "../../engine/core/part.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { series } from "../../engine/words/spans.ts";
import type { HowMany } from "./choose.ts";
import { type Halves, isFloor, placeReadings } from "./clauses.ts";
import { countPass, TooTangled } from "./effort.ts";
import { Insides } from "./insides.ts";
import { labelOf } from "./labels.ts";
import { matchSays } from "./matching-sentences.ts";
import { isLiteral } from "./meaning.ts";
import { Miss, takeItOut } from "./missed.ts";
import { parsePhrase } from "./phrase.ts";
import { Scope } from "./scope.ts";
import type { Search } from "./search.ts";
import { withinReach } from "./searches.ts";
import { selectExcepting, selectName } from "./select-names.ts";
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
