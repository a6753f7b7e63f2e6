/** tbaMUD's spells in the order of their numbers, which start at 1. */
// Not for players alone: these are the names that scripts and world files use.
export const SPELL_NAMES = [
  ...(["armor", "teleport", "bless", "blindness", "burning hands", "call lightning"] as const),
  ...(["charm person", "chill touch", "clone", "color spray", "control weather"] as const),
  ...(["create food", "create water", "cure blind", "cure critic", "cure light"] as const),
  ...(["curse", "detect alignment", "detect invisibility", "detect magic"] as const),
  ...(["detect poison", "dispel evil", "earthquake", "enchant weapon", "energy drain"] as const),
  ...(["fireball", "harm", "heal", "invisibility", "lightning bolt", "locate object"] as const),
  ...(["magic missile", "poison", "protection from evil", "remove curse", "sanctuary"] as const),
  ...(["shocking grasp", "sleep", "strength", "summon", "ventriloquate"] as const),
  ...(["word of recall", "remove poison", "sense life", "animate dead", "dispel good"] as const),
  ...(["group armor", "group heal", "group recall", "infravision", "waterwalk"] as const),
  ...(["identify", "fly", "darkness"] as const),
] as const;

export type SpellName = (typeof SPELL_NAMES)[number];

/** CircleMUD gave identify this number, and many objects still have it. */
const OLD_IDENTIFY = 201;

export function nameOfSpell(number: number): SpellName | undefined {
  return number === OLD_IDENTIFY ? "identify" : SPELL_NAMES[number - 1];
}
