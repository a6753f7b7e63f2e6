import {
  findAll,
  findOne,
  isCharacter,
  languageOf,
  refuse,
  smallWords,
  type Thing,
  withinReach,
  withoutLeading,
} from "hearthwild";
import type { Script } from "./script.ts";
import type { Usage } from "./social.ts";

/** What a player's words aim a social at. */
export interface Aim {
  readonly way: Usage;
  readonly target?: Thing;
  /** As the player typed it: "ribs". */
  readonly part?: string;
}

const NAME_AND_PART = /^(.+?)(?:['’]s)?\s+([\p{L}-]{1,20})$/u;

export function aimOf(actor: Thing, script: Script, args: string): Aim {
  if (args === "") return { way: "alone" };
  const joints = smallWords(languageOf(actor.world), "at", "to", "with", "for", "on");
  const typed = withoutLeading(args, joints);
  const search = { ...withinReach(actor), prefer: [isCharacter] };
  const isNamed = (words: string): boolean => findAll(words, search).length > 0;

  const [, owner, part] = (script["part.you"] && NAME_AND_PART.exec(typed)) || [];
  const hasPart = owner !== undefined && !isNamed(typed) && isNamed(owner);
  if (!hasPart && script["missing.you"] && !isNamed(typed)) refuse(script["missing.you"]({}));
  const target = findOne(hasPart ? owner : typed, search);
  if (target === actor) return { way: "self", target };
  if (!isCharacter(target) && script["thing.you"]) return { way: "thing", target };
  return hasPart ? { way: "part", target, part } : { way: "at", target };
}
