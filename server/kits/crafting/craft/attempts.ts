import { link, type Message, series, type TextPiece, type Thing, type World } from "hearthwild";
import { wordsFor } from "../common/need-words.ts";
import { craftSays } from "./craft-sentences.ts";
import { commandFor, type Known } from "./known.ts";
import { type Plan, planFor, usedIn } from "./plan.ts";
import type { Supplies } from "./supplies.ts";

export interface Attempt extends Known {
  readonly plan: Plan;
}

/** A plan for each recipe, with the nearest to being made first. */
export function attemptsAt(
  known: readonly Known[],
  supplies: Supplies,
  named: readonly Thing[] = [],
): Attempt[] {
  const leftOut = ({ plan }: Attempt): number =>
    named.length - usedIn(plan).filter((thing) => named.includes(thing)).length;
  return known
    .map((each) => ({ ...each, plan: planFor(each.recipe, supplies, { named }) }))
    .sort((a, b) => leftOut(a) - leftOut(b) || shortfallOf(a) - shortfallOf(b));
}

export function isReady(attempt: Attempt): boolean {
  return shortfallOf(attempt) === 0;
}

export function lackingIn(world: World, { lacking }: Plan): TextPiece {
  return series(lacking.map(({ need, count }) => wordsFor(world, need, count)));
}

/** Says what stands in the way, and how to give up what `craft` would not take by itself, if that would do. */
export function whyNot(
  attempt: Attempt,
  supplies: Supplies,
  named: readonly Thing[] = [],
): Message {
  const { title, recipe, plan } = attempt;
  const { world } = supplies.actor;
  if (!attempt.isTimely) return craftSays.untimely({ product: title });
  const values = { product: title, lacking: lackingIn(world, plan) };
  const bolder = planFor(recipe, supplies, { named, isBold: true });
  if (bolder.lacking.length > 0) return craftSays.lacking(values);

  const planned = usedIn(plan);
  const extra = usedIn(bolder).filter((thing) => !planned.includes(thing));
  const ids = [...named, ...extra].map(({ id }) => `#${id}`).join(", ");
  const use = link(
    `${commandFor(world, "craft", title)} from ${ids}`,
    craftSays.giveUp({ things: series(extra) }),
  );
  return craftSays.lackingUnless({ ...values, use });
}

function shortfallOf({ isTimely, plan }: Attempt): number {
  return plan.lacking.length + (isTimely ? 0 : 1);
}
