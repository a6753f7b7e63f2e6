import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { matchSays } from "./matching-sentences.ts";
import { LinesInHand, mentionsOf } from "./mentions.ts";
import { isBareAll, type NounPhrase } from "./phrase.ts";
import { bestOf, inRanks, type Test } from "./ranking.ts";
import type { Match } from "./scope.ts";
import type { Search } from "./search.ts";
import { likenessOf } from "./telling-apart.ts";
import { askIfUnlike } from "./unclear.ts";

/** What a name with no count stands for: `one` even if it is plural, `all` even if it is not, or `asSaid`. */
export type HowMany = "one" | "all" | "asSaid";

/** Picks, of the Things that a phrase fits, as many as it asks for. */
export function choose(
  phrase: NounPhrase,
  match: Match,
  search: Search,
  howMany: HowMany,
): readonly Thing[] {
  const { actor, canActOn, inAll = canActOn, prefer = [], isFinal } = search;
  const { ordinal, which, isOwn } = phrase;
  if (isBareAll(phrase)) return inAll ? match.things.filter(inAll) : match.things;
  const things = isOwn
    ? bestOf(match.things, (thing) => thing.ancestors.includes(actor))
    : match.things;
  if (ordinal !== undefined) return inPlace(things, ordinal, phrase.count);

  const isSeveral = howMany === "all" || (howMany === "asSaid" && match.isPlural);
  const count = phrase.count ?? (isSeveral ? "all" : undefined);
  if (count === "all") return inAll ? bestOf(things, inAll) : things;
  if (count && things.length > 0 && things.length < count)
    refuse(matchSays.tooFew({ count: things.length }));

  if (which === "other" && things.length > 0 && !things.some(isNewTo(actor)))
    refuse(matchSays.noOther());

  const answered = takeAnswers(things, count ?? 1, actor);
  const wanted = Math.max(count ?? 1, answered.length);
  const tests = [
    ...likeAnswers(answered, wanted, actor),
    ...(which === "other" ? [isNewTo(actor)] : []),
    ...[prefer].flat(),
    ...(match.isWholeName ? [match.isWholeName] : []),
  ];
  const ranks = inRanks(things, tests, wanted);
  const ranked = ranks.flat();
  if (isFinal && which !== "any" && ranked.length > wanted) askIfUnlike(actor, ranks.at(-1) ?? []);
  return ranked.slice(0, wanted);
}

/** Reads "the second", "the last" and "the first three". */
function inPlace(
  things: readonly Thing[],
  ordinal: number,
  count: NounPhrase["count"],
): readonly Thing[] {
  const length = typeof count === "number" ? count : 1;
  return ordinal < 0 ? things.slice(-length) : things.slice(ordinal - 1, ordinal - 1 + length);
}

/** A name takes no more answers than it needs, since the rest are for the line's later names. */
function takeAnswers(things: readonly Thing[], needed: number, actor: Thing): readonly Thing[] {
  const line = actor.world.use(LinesInHand).get(actor);
  if (!line?.answers.length) return [];
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  const answered: Thing[] = [];
  line.answers = line.answers.filter((ids) => {
    const isTaken = answered.length < needed && ids.every((id) => byId.has(id));
    if (isTaken) answered.push(...ids.flatMap((id) => byId.get(id) ?? []));
    return !isTaken;
  });
  return answered;
}

/** Asked which swords to sell two of, a player who answers "rusty" means both. */
function likeAnswers(answered: readonly Thing[], wanted: number, actor: Thing): Test<Thing>[] {
  if (answered.length === 0) return [];
  const likenesses = new Set(answered.map((thing) => likenessOf(actor, thing)));
  const isLike: Test<Thing> = (thing) => likenesses.has(likenessOf(actor, thing));
  return [(thing) => answered.includes(thing), ...(wanted > answered.length ? [isLike] : [])];
}

function isNewTo(actor: Thing): Test<Thing> {
  const mentioned = new Set(mentionsOf(actor).things.flat());
  return ({ id }) => !mentioned.has(id);
}
