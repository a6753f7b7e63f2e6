import {
  canSee,
  capitalized,
  flagValue,
  hasFlag,
  isCharacter,
  isWorn,
  keywordsOf,
  numberAttribute,
  Player,
  setFlag,
  wornBy,
} from "hearthwild";
import { isFighting, targetOf } from "hearthwild/rpg";
import { flagFor, hasBit, setBit } from "../../facts/facts.ts";
import { followersOf, leaderOf } from "../../facts/following.ts";
import { Heroes } from "../../facts/heroes.ts";
import { POSTURES, postureOf, setPosture } from "../../facts/postures.ts";
import { pronounOf } from "../../facts/pronouns.ts";
import { positionNamed, wornAt } from "../../facts/slots.ts";
import { isAffected, knowsSkill, setSkill } from "../../magic/index.ts";
import { charactersIn, objectsIn } from "../core/targets.ts";
import { firstStartingWith, inert, toInteger } from "../language/values.ts";
import { countAmong, firstOrNumbered } from "./counting.ts";
import { after, COMMON_FIELDS, type Field, type Fields, hasNamedBit } from "./field.ts";
import { NUMBER_FIELDS } from "./number-fields.ts";
import { QUEST_FIELDS } from "./quest-fields.ts";

/** By the flag `pronouns`. */
const SEXES = {
  he: { sex: "male", heshe: "he", himher: "him", hisher: "his" },
  she: { sex: "female", heshe: "she", himher: "her", hisher: "her" },
  it: { sex: "neutral", heshe: "it", himher: "it", hisher: "its" },
  they: { sex: "neutral", heshe: "they", himher: "them", hisher: "their" },
} as const;

export const TITLE = flagFor("title");
const LONGEST_TITLE = 80;
const USUAL_WEIGHT = { player: 150, mobile: 200 };

export const CHARACTER_FIELDS: Fields = {
  ...COMMON_FIELDS,
  ...NUMBER_FIELDS,
  ...QUEST_FIELDS,
  name: (character) => inert(character.name),
  alias: (character) => (character.has(Player) ? character.name : keywordsOf(character).join(" ")),
  sex: bySex("sex"),
  // Scripts follow it with a verb in the singular, which "they" does not fit.
  heshe: (character) =>
    pronounOf(character) === "they" ? character.name : SEXES[pronounOf(character)].heshe,
  himher: bySex("himher"),
  hisher: bySex("hisher"),
  weight: (character) =>
    numberAttribute(character, "weight") ||
    USUAL_WEIGHT[character.has(Player) ? "player" : "mobile"],
  is_pc: (character) => character.has(Player),
  is_killer: onOrOff("killer"),
  is_thief: onOrOff("thief"),
  npcflag: hasNamedBit,
  pref: (character, name) => name.toLowerCase() === "afk" && hasFlag(character, "afk"),
  affect: isAffected,
  skill: knowsSkill,
  skillset(character, argument) {
    const [, name = "", percent = ""] = /^\s*["']?(.*?)["']?\s+(\d+)\s*$/.exec(argument) ?? [];
    if (character.has(Player)) setSkill(character, name, toInteger(percent));
    return undefined;
  },
  canbeseen: (character, _, { self }) => !isCharacter(self) || canSee(self, character),
  room: (character) => character.parent,
  next_in_room: (character) => character.parent && after(character, charactersIn(character.parent)),
  fighting: targetOf,
  master: leaderOf,
  follower: (character) => followersOf(character).at(-1),
  inventory: (character, vnum) =>
    firstOrNumbered(
      objectsIn(character).filter((item) => !isWorn(item)),
      vnum,
    ),
  has_item: (character, what) => (what === "" ? undefined : countAmong(character, what) > 0),
  eq(character, name) {
    if (name === "*") return wornBy(character).size > 0 || undefined;
    const position = positionNamed(name);
    return position && wornAt(character, position);
  },
  class(character, argument, run) {
    // Not for players, but for builders.
    if (argument !== "") return run.complain("A script cannot change a class.") ?? false;
    // On the real server every mobile has the first class.
    return character.has(Player) ? run.world.use(Heroes).classOf(character) : "Magic User";
  },
  pos(character, name) {
    const posture = firstStartingWith(name, POSTURES);
    if (posture) setPosture(character, posture);
    return capitalized(isFighting(character) ? "fighting" : postureOf(character));
  },
  title(character, title) {
    if (title !== "" && character.has(Player))
      setFlag(character, `${TITLE}=${title.slice(0, LONGEST_TITLE)}`);
    return flagValue(character, TITLE);
  },
};

function bySex(word: keyof typeof SEXES.he): Field {
  return (character) => SEXES[pronounOf(character)][word];
}

function onOrOff(bit: string): Field {
  return (character, argument) => {
    if (/^(on|off)$/i.test(argument)) setBit(character, bit, argument.toLowerCase() === "on");
    return hasBit(character, bit);
  };
}
