import {
  defineCommand,
  link,
  listThings,
  prose,
  refuse,
  type Span,
  series,
  type World,
} from "hearthwild";
import { wordsFor } from "../common/need-words.ts";
import { type Attempt, attemptsAt, isReady, lackingIn, whyNot } from "./attempts.ts";
import { craftSays, recipeSays } from "./craft-sentences.ts";
import { commandFor, linksTo, recipesCalled, recipesKnownTo } from "./known.ts";
import { usedIn } from "./plan.ts";
import { Supplies } from "./supplies.ts";

const MOST_LISTED = 30;
const MOST_IN_FULL = 3;

export const recipes = defineCommand({
  name: "recipes",
  usage: ["recipes", "recipes THING"],
  topic: "things",
  quiet: true,
  help: "Shows what you can `craft` now and what you lack for the rest, or all that one recipe takes.",
  run({ world, actor, args }) {
    const known = recipesKnownTo(actor);
    if (known.length === 0) refuse(recipeSays.none());
    const meant = args === "" ? known : recipesCalled(world, args, known);
    if (meant.length === 0) refuse(craftSays.unknown());
    const supplies = new Supplies(actor);
    const attempts = attemptsAt(meant, supplies);
    if (args === "" || meant.length > MOST_IN_FULL) showList(supplies, attempts);
    else for (const attempt of attempts) showInFull(supplies, attempt);
  },
});

function showList({ actor }: Supplies, attempts: readonly Attempt[]): void {
  const { world } = actor;
  const nearest = new Map<string, Attempt>();
  for (const attempt of attempts)
    if (!nearest.has(attempt.title)) nearest.set(attempt.title, attempt);
  const listed = [...nearest.values()].slice(0, MOST_LISTED);
  const ready = linksTo(world, "craft", listed.filter(isReady));
  if (ready.length > 0) actor.tell(recipeSays.ready({ products: series(ready) }));
  const lines = listed.filter((each) => !isReady(each)).map((each) => lineFor(world, each));
  if (lines.length > 0)
    actor.tell([...recipeSays.notReady(), ...lines.flatMap((line) => ["\n", ...line])]);
  if (nearest.size > listed.length)
    actor.tell(recipeSays.more({ count: nearest.size - listed.length }));
}

function lineFor(world: World, { title, plan, isTimely }: Attempt): Span[] {
  const product = link(commandFor(world, "recipes", title), title);
  return isTimely
    ? recipeSays.lacks({ product, lacking: lackingIn(world, plan) })
    : recipeSays.untimely({ product });
}

function showInFull(supplies: Supplies, attempt: Attempt): void {
  const { actor } = supplies;
  const { world } = actor;
  const { title, recipe, plan } = attempt;
  const product = wordsFor(world, { called: title }, recipe.count);
  const ingredients = series(plan.ingredients.map(({ need }) => wordsFor(world, need, need.count)));
  const tools = recipe.tools.map((need) => wordsFor(world, need));
  actor.tell(
    tools.length > 0
      ? recipeSays.takesWithTools({ product, ingredients, tools: series(tools) })
      : recipeSays.takes({ product, ingredients }),
  );
  if (recipe.hint) actor.tell(prose(recipe.hint.trim()));
  const craft = link(commandFor(world, "craft", title), recipeSays.craft());
  actor.tell(
    isReady(attempt)
      ? recipeSays.readyFrom({ craft, ingredients: listThings(usedIn(plan)) })
      : whyNot(attempt, supplies),
  );
}
