import { isCharacter } from "hearthwild";
import { profileOf } from "hearthwild/rpg";
import { affectNamed } from "../../magic/affects/affect-names.ts";
import { afflict } from "../../magic/affects/affected.ts";
import { alter, endScriptedAffects, isApply } from "../../magic/affects/applies.ts";
import { type Aim, castSpell } from "../../magic/spells/casting.ts";
import { readCast, usualAim } from "../../magic/spells/mobile-casting.ts";
import type { Spell } from "../../magic/spells/spell.ts";
import type { ScriptCommand } from "../core/arguments.ts";
import type { Run } from "../core/run.ts";
import { findCharacter, findObject, hereOf } from "../core/targets.ts";
import { splitWord, toInteger } from "../language/values.ts";

/** The level at which objects and rooms cast. */
const LEVEL_OF_THINGS = 25;

/** `dg_cast 'spell' target` */
export const dgCast: ScriptCommand = (run, args) => {
  const { self: caster } = run;
  const [spell, name] = readCast(args);
  // Not for players, but for builders.
  if (!spell) return run.complain(`There is no spell between quotes in "${args}".`);
  const aim = name === "" ? usualAim(caster, spell) : aimNamed(run, spell, splitWord(name)[0]);
  // Not for players, but for builders.
  if (!aim && !spell.onRoom) return run.complain(`The spell ${spell.name} found no target.`);
  const room = hereOf(run);
  const level = isCharacter(caster) ? profileOf(caster).level : LEVEL_OF_THINGS;
  if (room) castSpell({ spell, caster, room, level }, aim);
};

/** `dg_affect target property value hours`. The value `off` ends all that scripts have laid on the target. */
export const dgAffect: ScriptCommand = (run, args) => {
  const [name = "", written = "", value = "", duration = ""] = args.trim().split(/\s+/);
  const [property, hours] = [written.toLowerCase(), toInteger(duration)];
  const [target, affect] = [findCharacter(run, name), affectNamed(property)];
  // Not for players, but for builders.
  if (hours <= 0) return run.complain("Write dg_affect TARGET PROPERTY VALUE HOURS.");
  // Not for players, but for builders.
  if (!affect && !isApply(property)) return run.complain(`There is no property "${written}".`);
  // Not for players, but for builders.
  if (!target) return run.complain("dg_affect found no target.");
  if (value.toLowerCase() === "off") endScriptedAffects(target);
  else if (affect) afflict(target, affect, hours, 0);
  else alter(target, property, toInteger(value), hours);
};

function aimNamed(run: Run, { onCharacter, onObject, onName }: Spell, name: string): Aim {
  return (
    (onCharacter && findCharacter(run, name)) ??
    (onObject && findObject(run, name)) ??
    (onName && name)
  );
}
