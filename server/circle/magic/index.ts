// What the rest of Circle asks of its magic.

export { afflict, isAffected } from "./affects/affected.ts";
export { knowsSkill, setSkill } from "./skills.ts";
export { castAloud } from "./spells/mobile-casting.ts";
export { spellNamed } from "./spells/spell-table.ts";
