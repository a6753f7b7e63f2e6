import { flagValue, Player, setFlag, type Thing } from "hearthwild";
import { profileOf } from "hearthwild/rpg";
import { flagFor } from "../facts/facts.ts";
import { Heroes } from "../facts/heroes.ts";
import { spellNamed } from "./spells/spell-table.ts";
import { abbreviated } from "./words/abbreviated.ts";

/** Each of Circle's skills, with the level from which a class has it. */
// Not for players: these are the names that scripts use.
const SKILLS: readonly { name: string; from: Readonly<Record<string, number>> }[] = [
  { name: "backstab", from: { Thief: 3 } },
  { name: "bash", from: { Warrior: 12 } },
  { name: "hide", from: { Thief: 5 } },
  { name: "kick", from: { Warrior: 1 } },
  { name: "pick lock", from: { Thief: 2 } },
  { name: "whirlwind", from: { Warrior: 16 } },
  { name: "rescue", from: { Warrior: 3 } },
  { name: "sneak", from: { Thief: 1 } },
  { name: "steal", from: { Thief: 4 } },
  { name: "track", from: { Thief: 6, Warrior: 9 } },
  { name: "bandage", from: { Warrior: 7 } },
];

/** Nobody has to practise here, so a class knows its skills about as well as a guild would teach them. */
const PRACTISED = 80;

/** How well a character knows a skill or a spell, in percent. */
export function knowsSkill(character: Thing, name: string): number {
  const flag = flagOfSkill(name);
  const taught = flag && flagValue(character, flag);
  if (taught) return Number(taught) || 0;
  if (!character.has(Player)) return 0;
  const from = abbreviated(name, SKILLS)?.from[character.world.use(Heroes).classOf(character)];
  return from !== undefined && profileOf(character).level >= from ? PRACTISED : 0;
}

/** Sets what `knowsSkill` gives. @returns false if there is no such skill or spell. */
export function setSkill(character: Thing, name: string, percent: number): boolean {
  const flag = flagOfSkill(name);
  if (flag) setFlag(character, `${flag}=${Math.min(100, Math.max(0, percent))}`);
  return flag !== undefined;
}

function flagOfSkill(typed: string): string | undefined {
  const known = abbreviated(typed, SKILLS) ?? spellNamed(typed);
  return known && flagFor(`skill-${known.name.replaceAll(" ", "-")}`);
}
