import { isCharacter, type Thing } from "hearthwild";
import { Casting } from "../../facts/casting.ts";
import { hasBit } from "../../facts/facts.ts";
import { isImported } from "../../numbers/zones.ts";
import { spellSays } from "../words/magic-sentences.ts";
import { isPeaceful, mayHarm } from "./resisting.ts";
import type { Cast } from "./spell.ts";
import { spellNamed } from "./spell-table.ts";

/** A Thing, or the name of one that is far away. */
export type Aim = Thing | string | undefined;

/** The caster has been told why if it was `forbidden`. One that was `idle` found nothing to do. */
export type Outcome = "forbidden" | "idle" | "worked";

/** Works a spell, unless a script or the place forbids it. */
export function castSpell(cast: Cast, aim: Aim): Outcome {
  const { spell, caster, room } = cast;
  const target = typeof aim === "object" && !spell.onRoom ? aim : undefined;
  if (!isAllowed(cast, target)) return "forbidden";
  if (spell.isHostile && isPeaceful(room)) {
    caster.tell(spellSays.peaceful());
    return "forbidden";
  }
  return work(cast, aim) ? "worked" : "idle";
}

/**
 * Asks an imported world whether one of a game's own spells may be cast, under the name of the nearest
 * of Circle's. Its `cast` triggers run, and the caster is told of a NOMAGIC room.
 *
 * @example
 * ```ts
 * if (mayCast(actor, "magic missile", thing)) hurt(thing, 5, actor);
 * ```
 */
export function mayCast(caster: Thing, spellName: string, target?: Thing): boolean {
  const { parent: room, world } = caster;
  const spell = room && isImported(world) ? spellNamed(spellName) : undefined;
  return !room || !spell || isAllowed({ spell, caster, room }, target);
}

function isAllowed({ spell, caster, room }: Omit<Cast, "level">, target?: Thing): boolean {
  const { number, name } = spell;
  const veto = isCharacter(caster)
    ? caster.request(Casting, { caster, target, spell: { number, name } })
    : undefined;
  const reason = veto ?? (hasBit(room, "NOMAGIC") ? spellSays.noMagic() : undefined);
  if (reason) caster.tell(reason);
  // A trigger may have purged either.
  return reason === undefined && caster.exists && target?.exists !== false;
}

function work(cast: Cast, aim: Aim): boolean {
  const { onRoom, onName, onObject, onCharacter, isHostile } = cast.spell;
  if (onRoom) return onRoom(cast);
  if (aim === undefined) return false;
  if (typeof aim === "string") return onName?.(cast, aim) ?? false;
  if (!isCharacter(aim)) return onObject?.(cast, aim) ?? false;
  return onCharacter !== undefined && (!isHostile || mayHarm(cast, aim)) && onCharacter(cast, aim);
}
