import {
  announce,
  findAll,
  isCharacter,
  type Listen,
  Player,
  type Thing,
  Typed,
  the,
  withinReach,
} from "hearthwild";
import { profileOf, targetOf } from "hearthwild/rpg";
import { isAwake } from "../../facts/postures.ts";
import { isImported } from "../../numbers/zones.ts";
import { spellSays } from "../words/magic-sentences.ts";
import { type Aim, castSpell } from "./casting.ts";
import type { Spell } from "./spell.ts";
import { spellNamed } from "./spell-table.ts";

/** Reads `'magic missile' rat`. */
export function readCast(line: string): [spell: Spell | undefined, target: string] {
  const [, name = "", target = ""] = /^\s*'([^']*)'?\s*(.*)$/s.exec(line) ?? [];
  return [spellNamed(name), target.trim()];
}

/** Where a character's spell goes if no target is named. */
export function usualAim(caster: Thing, { isHostile }: Spell): Aim {
  if (!isCharacter(caster)) return undefined;
  return isHostile ? targetOf(caster) : caster;
}

/** Has a mobile cast one of Circle's spells at its own level, for all to see. */
export function castAloud(caster: Thing, spell: Spell, aim: Aim = usualAim(caster, spell)): void {
  const { parent: room } = caster;
  if (!room || !isAwake(caster)) return;
  announce(room, spellSays.casts({ caster: the(caster), spell: spell.name }), { about: caster });
  castSpell({ spell, caster, room, level: profileOf(caster).level }, aim);
}

/** A mobile's `cast` is Circle's, whatever the game's own does for players. */
export function letMobilesCast(on: Listen): void {
  on(Typed, ({ actor, verb, args, handled }) => {
    if (actor.has(Player) || verb.toLowerCase() !== "cast" || !isImported(actor.world)) return;
    const [spell, name] = readCast(args);
    if (!spell) return;
    handled();
    if (name === "") return castAloud(actor, spell);
    const [target] = findAll(name, withinReach(actor));
    if (target || spell.onName || spell.onRoom) castAloud(actor, spell, target ?? name);
  });
}
