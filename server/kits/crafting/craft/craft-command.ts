import {
  act,
  bringToMind,
  defineCommand,
  languageOf,
  listThings,
  needsArgs,
  parsePhrase,
  prose,
  refuse,
  series,
  smallWords,
  splitAt,
  type Thing,
  the,
  useUp,
  visibleTo,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { Crafted } from "../common/events.ts";
import { meets } from "../common/need.ts";
import { tallyOf } from "../common/need-words.ts";
import { toolsAmong } from "../common/reach.ts";
import { type Attempt, attemptsAt, isReady, whyNot } from "./attempts.ts";
import { craftSays } from "./craft-sentences.ts";
import { findIngredients } from "./find-ingredients.ts";
import { type Known, linksTo, recipesCalled, recipesKnownTo } from "./known.ts";
import { usedIn } from "./plan.ts";
import { designFor, makeProduct } from "./product.ts";
import { Supplies } from "./supplies.ts";

export const craft = defineCommand({
  name: "craft",
  aliases: ["make"],
  usage: ["craft THING", "craft THING from THING and THING"],
  topic: "things",
  help: "Makes one of your `recipes` from what you carry. It takes the cheapest raw stuff that will do, and anything else only if you name it. What goes in decides what comes out.",
  guards: [
    needsArgs(craftSays.what()),
    ({ actor }) => (isFighting(actor) ? craftSays.fighting() : undefined),
  ],
  run({ world, actor, room, args }) {
    const [meant, from] = readLine(actor, args);
    const supplies = new Supplies(actor);
    const named = from === undefined ? [] : findIngredients(from, meant, supplies);
    const attempts = attemptsAt(meant, supplies, named);
    const [best = refuse(craftSays.unknown())] = attempts;
    const rivals = isReady(best) ? attempts.filter(isReady) : attempts;
    if (rivals.some(({ title }) => title !== best.title))
      refuse(craftSays.which({ choices: series(linksTo(world, "craft", rivals), "or") }));

    const useless = named.find((thing) => !isOfUse(actor, thing, best));
    if (useless) refuse(craftSays.noUse({ thing: the(useless), product: best.title }));
    if (!isReady(best)) refuse(whyNot(best, supplies, named));
    make(actor, room, best);
  },
});

/** The recipes that may be meant, and the words for what to make it from. A title may have "with" in it. */
function readLine(actor: Thing, args: string): [Known[], from?: string] {
  const { world } = actor;
  const [known, language] = [recipesKnownTo(actor), languageOf(world)];
  const joints = [[], ["from"], ["using", "with"]].map((words) => smallWords(language, ...words));
  for (const joint of joints) {
    const [what, from] = joint.length > 0 ? splitAt(args, joint) : [args];
    const meant = recipesCalled(world, what, known);
    if (meant.length === 0) continue;
    const { count = 1 } = parsePhrase(what, language);
    if (
      count !== 1 &&
      meant.every(
        ({ recipe, title }) =>
          recipe.count !== count && parsePhrase(title, language).count !== count,
      )
    )
      refuse(craftSays.oneAtATime());
    return [meant, from];
  }
  return refuse(craftSays.unknown());
}

function isOfUse(actor: Thing, thing: Thing, { recipe }: Known): boolean {
  return (
    Object.values(recipe.ingredients).some((need) => meets(thing, need)) ||
    recipe.tools.some((need) => toolsAmong(actor, [thing], need).length > 0)
  );
}

function make(actor: Thing, room: Thing, { key, recipe, plan }: Attempt): void {
  const { world } = actor;
  const used = usedIn(plan);
  const [design, ingredients] = [designFor(world, recipe, plan), tallyOf(actor, used)];
  for (const thing of used) spend(actor, thing);
  const products = Array.from({ length: recipe.count }, () =>
    makeProduct(actor, room, recipe.makes, design),
  );
  const product = listThings(products);
  if (recipe.text) actor.tell(prose(recipe.text.trim()));
  act(actor, craftSays.you({ product, ingredients }), craftSays.others({ actor, product }));
  bringToMind(actor, products);
  for (const item of products)
    if (item.exists) world.events.publish(Crafted, { actor, item, recipe: key }, [item, actor]);
}

function spend(actor: Thing, thing: Thing): void {
  // To refuse for what is hidden in it would give that away.
  if (visibleTo(actor, thing.children).length > 0)
    refuse(craftSays.emptyFirst({ thing: the(thing) }));
  const reason = useUp(actor, thing);
  if (reason !== undefined) refuse(reason);
}
