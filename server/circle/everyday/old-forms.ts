import {
  canSee,
  doorOf,
  exitsOf,
  firstWord,
  handOn,
  keywordsOf,
  tryDeed,
  type Wrapper,
} from "hearthwild";
import { isImported } from "../numbers/zones.ts";

const ALL_CORPSES = /^all (?:from )?all\.corpses?$/i;

export const lootAllCorpses: Wrapper = (context, next) => {
  if (ALL_CORPSES.test(context.args) && isImported(context.world)) handOn(context, "loot");
  else next();
};

/** In Circle, a hidden door opens to whoever can name it. */
export const openHiddenDoors: Wrapper = (context, next) => {
  const { world, actor, room, args } = context;
  if (!isImported(world)) return next();
  const [word] = firstWord(args.toLowerCase());
  const named = exitsOf(room).filter(({ thing }) => {
    const door = doorOf(thing);
    return door && keywordsOf(door).includes(word);
  });
  if (named.length === 0 || named.some(({ thing }) => canSee(actor, thing))) return next();
  if (tryDeed(world, () => void handOn(context, "search", word)) !== undefined) return next();
  // They have found it even if it is locked.
  const refusal = tryDeed(world, () => void next());
  if (refusal !== undefined) actor.tell(refusal, "error");
};
