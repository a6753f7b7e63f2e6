import { hasProperty, Player, type Thing, the } from "hearthwild";
import {
  Attacking,
  awaitsLogin,
  Combatant,
  isProtected,
  PlayersMayFight,
  profileOf,
  targetOf,
} from "hearthwild/rpg";
import { hasBit } from "../../facts/facts.ts";
import { isImmortal } from "../../facts/immortals.ts";
import { savingBonusOf } from "../affects/applies.ts";
import { spellSays } from "../words/magic-sentences.ts";
import type { Cast, OnThing } from "./spell.ts";

/** In percent: Circle's tables of saving throws, made into one straight line. */
const SAVES = { atFirst: 13, perLevel: 2, atMost: 90 };

export function saves(target: Thing): boolean {
  const chance = SAVES.atFirst + SAVES.perLevel * profileOf(target).level + savingBonusOf(target);
  return target.world.random.integer(1, 100) <= Math.min(SAVES.atMost, chance);
}

/** Lets a spell be thrown off by a saving throw, and always by a mobile with the flag `immunity`. */
export function resistible(work: OnThing, immunity?: string): OnThing {
  return (cast, target) => {
    if (!(immunity && hasBit(target, immunity)) && !saves(target)) return work(cast, target);
    target.tell(spellSays.youResist());
    if (target !== cast.caster) cast.caster.tell(spellSays.resists({ target: the(target) }));
    return true;
  };
}

export function isPeaceful(room: Thing | undefined): boolean {
  return room !== undefined && hasProperty(room, "peaceful");
}

/** The rules for starting a fight, for a caster who may be far off, or no fighter at all. */
export function mayHarm({ caster }: Cast, target: Thing): boolean {
  if (!target.has(Combatant) || !target.parent || isProtected(target)) return false;
  if (awaitsLogin(target)) return false;
  if (target === caster || targetOf(caster) === target) return true;
  if (isImmortal(target) || isPeaceful(target.parent)) return false;
  if (caster.has(Player) && target.has(Player) && !target.world.use(PlayersMayFight)) return false;
  return target.request(Attacking, { attacker: caster, target }) === undefined;
}
