import {
  conditionHolds,
  entriesFor,
  languageOf,
  link,
  nameIn,
  nameOfKind,
  parsePhrase,
  type TextPiece,
  type Thing,
  type World,
} from "hearthwild";
import { type Recipe, Recipes } from "./recipe.ts";

/** A recipe that someone knows. */
export interface Known {
  readonly key: string;
  readonly recipe: Recipe;
  /** The name of what it makes, which several recipes may share. */
  readonly title: string;
  /** The rest of its `if` holds, which is about the place and the time. */
  readonly isTimely: boolean;
}

export function recipesKnownTo(actor: Thing): Known[] {
  return [...entriesFor(actor, Recipes)].flatMap(([key, recipe]) => {
    const { self, actor: crafter, ...occasion } = recipe.if ?? {};
    if (!conditionHolds({ self, actor: crafter }, actor, { actor })) return [];
    const title = nameOfKind(actor.world, recipe.makes);
    return { key, recipe, title, isTimely: conditionHolds(occasion, actor) };
  });
}

/** Those that the typed words fit best: a whole title, or else whole words of a title or key, or else their starts. */
export function recipesCalled(world: World, typed: string, known: readonly Known[]): Known[] {
  const language = languageOf(world);
  const wordsIn = (text: string): readonly string[] => parsePhrase(text, language).words;
  const words = wordsIn(typed);
  const fitting = (fits: (typed: string, word: string) => boolean): Known[] =>
    known.filter(({ key, title }) => {
      const own = [...wordsIn(title), ...nameIn(key).split(/[-_.]/)];
      return words.length > 0 && words.every((each) => own.some((word) => fits(each, word)));
    });
  const tiers = [
    known.filter(({ title }) => wordsIn(title).join(" ") === words.join(" ")),
    fitting(language.isSameOrPlural),
    fitting((each, word) => word.startsWith(each)),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

export function commandFor(world: World, verb: "craft" | "recipes", title: string): string {
  return `${verb} ${languageOf(world).withoutArticle(title)}`;
}

/** One link for each title. */
export function linksTo(
  world: World,
  verb: "craft" | "recipes",
  known: readonly Known[],
): TextPiece[] {
  const titles = new Set(known.map(({ title }) => title));
  return [...titles].map((title) => link(commandFor(world, verb, title), title));
}
