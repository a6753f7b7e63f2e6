import {
  carried,
  findMany,
  languageOf,
  materialLabel,
  materialOf,
  nameFor,
  openContents,
  parsePhrase,
  plainWords,
  refuse,
  type Thing,
  the,
} from "hearthwild";
import { meets } from "../common/need.ts";
import { craftSays } from "./craft-sentences.ts";
import type { Known } from "./known.ts";
import { isIdle, type Supplies } from "./supplies.ts";

/** The Things that a player has named after "from". */
export function findIngredients(
  typed: string,
  meant: readonly Known[],
  supplies: Supplies,
): Thing[] {
  const { actor } = supplies;
  const needs = meant.flatMap(({ recipe }) => Object.values(recipe.ingredients));
  const isStuff = (thing: Thing): boolean =>
    needs.some((need) => meets(thing, need) && supplies.mayTake(thing, need));
  const fits = (thing: Thing): boolean => needs.some((need) => meets(thing, need));
  const search = {
    ...carried(actor),
    inside: openContents,
    prefer: [fits, isIdle, isStuff],
    inAll: isStuff,
    isFinal: true,
  };
  const named = [...new Set(findMany(typed, search))];
  const atRisk = named.find(
    (thing) => fits(thing) && !isStuff(thing) && isNamedByMaterial(actor, thing, typed),
  );
  return atRisk ? refuse(craftSays.nameInFull({ thing: the(atRisk) })) : named;
}

/** "From iron" asks for a material, and is no leave to melt down the iron key. */
function isNamedByMaterial(actor: Thing, thing: Thing, typed: string): boolean {
  const wordsIn = (text: string): string[] =>
    text.split(/[,-]/).flatMap((piece) => parsePhrase(piece, languageOf(actor.world)).words);
  const material = wordsIn(plainWords(actor, materialLabel(materialOf(thing) ?? "")));
  const name = wordsIn(nameFor(actor, thing));
  const said = name.filter((word) => wordsIn(typed).some((each) => each.startsWith(word)));
  return (
    said.length > 0 && said.length < name.length && said.every((word) => material.includes(word))
  );
}
