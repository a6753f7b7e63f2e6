import { Bonus, hasRole, Player, statNamed, statOf, type Thing } from "hearthwild";
import { Combatant, drainPool, leftInPool, profileOf, restorePool } from "hearthwild/rpg";
import { factOf } from "../../facts/facts.ts";
import { changeGold, goldHeldBy } from "../../facts/gold.ts";
import { Heroes } from "../../facts/heroes.ts";
import { addSessions, sessionsOf } from "../../facts/practices.ts";
import { savingBonusOf } from "../../magic/affects/applies.ts";
import { isFirstLogin } from "../core/first-login.ts";
import { toInteger } from "../language/values.ts";
import { adding, type Field, type Fields, setting } from "./field.ts";

const STAFF_LEVELS = [
  ["admin", 34],
  ["moderator", 32],
  ["builder", 31],
] as const;
const HIGHEST_MORTAL_LEVEL = 30;
const MOST_EXPERIENCE_AT_ONCE = 1000;
/** What an ability is in a game that does not have it. */
const PLAIN_ABILITY = 11;

/** The numbers of a character. */
export const NUMBER_FIELDS: Fields = {
  str: ability("strength"),
  int: ability("intelligence"),
  wis: ability("wisdom"),
  dex: ability("dexterity"),
  con: ability("constitution"),
  cha: ability("charisma"),
  hitp: pool("health"),
  mana: pool("mana"),
  move: pool("stamina"),
  maxhitp: stat("health"),
  maxmana: stat("mana"),
  maxmove: stat("stamina"),
  hitroll: stat("accuracy"),
  damroll: stat("damage"),
  // Circle counts armor downwards, in tenths.
  armor: (character) => Math.round((20 - statIfAny(character, "armor")) * 10),
  // Nobody has exceptional strength here, and those saving throws that count are all one.
  stradd: (character) => (statIfAny(character, "strength") >= 18 ? 0 : undefined),
  saving_para: saving,
  saving_rod: saving,
  saving_spell: saving,
  saving_petri: () => 0,
  saving_breath: () => 0,
  align: setting("alignment", -1000, 1000),
  hunger: setting("hunger", -1, 24),
  thirst: setting("thirst", -1, 24),
  drunk: setting("drunk", -1, 24),
  prac(character, argument) {
    if (argument !== "") addSessions(character, toInteger(argument));
    return sessionsOf(character);
  },
  questpoints: adding("questpoints"),
  qp: adding("questpoints"),
  qpnts: adding("questpoints"),
  gold(character, argument) {
    if (argument !== "") changeGold(character, toInteger(argument));
    return goldHeldBy(character);
  },
  exp(character, argument, run) {
    if (!character.has(Player)) return adding("experience", 0)(character, argument, run);
    const heroes = run.world.use(Heroes);
    const points = Math.min(MOST_EXPERIENCE_AT_ONCE, toInteger(argument));
    if (points !== 0) heroes.addExperience(character, points);
    return heroes.experienceOf(character);
  },
  level(character, argument, run) {
    if (argument === "") return isFirstLogin(run, character) ? 0 : levelOf(character);
    const level = Math.min(HIGHEST_MORTAL_LEVEL, Math.max(0, toInteger(argument)));
    // Not for players, but for builders.
    if (character.has(Player)) return run.complain("A script cannot set a player's level.");
    character.find(Combatant)?.update({ level });
    return undefined;
  },
};

function levelOf(character: Thing): number {
  const [, ofStaff] = STAFF_LEVELS.find(([role]) => hasRole(character, role)) ?? [];
  return (
    ofStaff ?? (character.has(Combatant) ? profileOf(character).level : factOf(character, "level"))
  );
}

/** In Circle, less is better. */
function saving(character: Thing): number {
  return -savingBonusOf(character);
}

function statIfAny(character: Thing, name: string, otherwise = 0): number {
  const known = statNamed(character.world, name);
  return known ? Math.round(statOf(character, known)) : otherwise;
}

/** Changes a stat for good. */
function raise(character: Thing, name: string, by: number): void {
  if (by === 0 || !statNamed(character.world, name)) return;
  const bonus = character.find(Bonus) ?? character.attach(Bonus);
  const { stats } = bonus.state;
  bonus.update({ stats: { ...stats, [name]: (stats[name] ?? 0) + by } });
}

function stat(name: string): Field {
  return (character, argument) => {
    const by = toInteger(argument);
    raise(character, name, by < 0 ? Math.max(by, Math.min(0, 1 - statIfAny(character, name))) : by);
    return statIfAny(character, name);
  };
}

function ability(name: string): Field {
  return (character, argument) => {
    const now = statIfAny(character, name, PLAIN_ABILITY);
    const most = Math.max(now, character.has(Player) ? 18 : 25);
    const wanted = Math.min(most, Math.max(Math.min(now, 3), now + toInteger(argument)));
    raise(character, name, wanted - now);
    return statIfAny(character, name, PLAIN_ABILITY);
  };
}

/** It never kills, which is what `damage` is for. */
function pool(name: string): Field {
  return (character, argument) => {
    const known = statNamed(character.world, name);
    const by = toInteger(argument);
    if (!known || !character.has(Combatant)) return 0;
    if (by > 0) restorePool(character, known, by);
    if (by < 0) drainPool(character, known, -by);
    return leftInPool(character, known);
  };
}
