import { flagsOf, flagValue, hasFlag, type Thing } from "hearthwild";
import { vnumIn } from "../../numbers/vnums.ts";
import { toInteger } from "../language/values.ts";
import type { Fields } from "./field.ts";

/** They read the flags that the quests kit keeps, such as `lost-cat-100/done`. */
export const QUEST_FIELDS: Fields = {
  quest: (character) =>
    vnumIn(questsMarked(character, "begun").findLast((id) => isUnderWay(character, id))) ?? 0,
  questdone: (character, vnum) =>
    vnum !== "" && questsMarked(character, "done").some((id) => vnumIn(id) === toInteger(vnum)),
};

function questsMarked(character: Thing, mark: string): string[] {
  return flagsOf(character).flatMap((flag) => {
    const [id = "", name] = flag.split("/");
    return name === mark && vnumIn(id) !== undefined ? [id] : [];
  });
}

/** A quest that can be done only once stays begun when it is done. */
function isUnderWay(character: Thing, id: string): boolean {
  const isOver = hasFlag(character, `${id}/done`) && !flagValue(character, `${id}/again`);
  return !isOver && !hasFlag(character, `${id}/abandoned`);
}
