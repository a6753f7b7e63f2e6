import {
  Altered,
  Annotating,
  Commanding,
  EffectsChanged,
  hasEffect,
  Introducing,
  isCharacter,
  type Listen,
  Modifying,
  Passing,
  Player,
  refreshViews,
  Speaking,
  type Thing,
  the,
  Viewing,
} from "hearthwild";
import { Attacked, Attacking, Damaged, Striking } from "hearthwild/rpg";
import { sideOf } from "../../facts/alignment.ts";
import { Casting } from "../../facts/casting.ts";
import { hasBit, setBit } from "../../facts/facts.ts";
import { leaderOf } from "../../facts/following.ts";
import { isImported } from "../../numbers/zones.ts";
import { affectSays, spellSays } from "../words/magic-sentences.ts";
import type { Affect } from "./affect-names.ts";
import { bears, isBornWith, relieve, senseOf } from "./affected.ts";
import { AFFECTS, SENSES } from "./effects.ts";
import { isBlind, isInvisible } from "./sight.ts";

const SENSE_NAMES = Object.keys(SENSES) as Affect[];

/** How much of an attacker's harm gets through to someone. */
export function shareOfHarm(attacker: Thing, target: Thing): number {
  const side = sideOf(attacker);
  const isProof = side && bears(target, side === "evil" ? "PROTECT_EVIL" : "PROTECT_GOOD");
  return (bears(target, "SANCTUARY") ? 0.5 : 1) * (isProof ? 0.75 : 1);
}

export function applyAffects(on: Listen): void {
  on(Striking, ({ attacker, target, scale }) => {
    if (isImported(target.world)) scale(shareOfHarm(attacker, target));
  });
  on(Modifying, ({ subject, add }) => {
    if (!isImported(subject.world)) return;
    for (const affect of SENSE_NAMES)
      if (isBornWith(subject, affect)) add(AFFECTS[affect].name, ...senseOf(affect));
  });
  on(Attacked, ({ attacker, target }) => {
    for (const fighter of [attacker, target]) lose(fighter, "INVISIBLE", "HIDE", "SLEEP");
    if (leaderOf(target) === attacker) relieve(target, "CHARM");
  });
  on(Damaged, ({ victim }) => lose(victim, "HIDE", "SLEEP"));
  on(Commanding, ({ actor, command: { quiet, role = "player" }, cancel }) => {
    if (quiet || role !== "player") return;
    if (isSpellbound(actor)) cancel(affectSays.fastAsleep());
    else lose(actor, "HIDE");
  });
  on(Speaking, ({ speaker, to, channel, cancel }) => {
    if (to || channel !== undefined) return;
    if (isSpellbound(speaker)) cancel(affectSays.fastAsleep());
    else lose(speaker, "HIDE");
  });
  on(Passing, ({ mover, exit, cancel }) => {
    if (exit && isSpellbound(mover)) cancel(affectSays.fastAsleep());
  });
  on(Attacking, ({ attacker, target, cancel }) => {
    if (isSpellbound(attacker)) cancel(affectSays.fastAsleep());
    // Otherwise a charmed monster would be a way to kill other players.
    else if (target.has(Player) && hasEffect(attacker, AFFECTS.CHARM) && leaderOf(attacker))
      cancel(affectSays.tame());
  });
}

/** Whoever else is protected, such as a keeper, is spared only hostile spells, and may still be healed. */
export function wardOffSpells(on: Listen): void {
  on(Casting, ({ target, cancel }) => {
    if (target && hasBit(target, "NOKILL")) cancel(spellSays.warded({ mobile: the(target) }));
  });
}

/** Tells of affects in what players are shown. */
export function showAffects(on: Listen): void {
  on(EffectsChanged, ({ thing }) => {
    if (thing.parent && isImported(thing.world)) refreshViews(thing);
  });
  on(Viewing, ({ viewer, room, add }) => {
    if (room === viewer.parent && isImported(room.world) && isBlind(viewer))
      add(affectSays.blind());
  });
  on(Annotating, ({ thing, add }) => {
    if (!isImported(thing.world)) return;
    if (isInvisible(thing)) add(affectSays.invisibleNote());
    if (isCharacter(thing) && bears(thing, "SANCTUARY")) add(affectSays.sanctuaryNote());
  });
  on(Introducing, ({ viewer, thing, view, sentences }) => {
    if (view !== "look" || !isImported(thing.world)) return;
    const names = { thing: the(thing) };
    if (isInvisible(thing)) sentences.push(affectSays.isInvisible(names));
    if (isCharacter(thing) && bears(thing, "SANCTUARY"))
      sentences.push(affectSays.hasSanctuary(names));
    if (hasBit(thing, "MAGIC") && bears(viewer, "DETECT_MAGIC"))
      sentences.push(affectSays.isMagic(names));
    const side = hasBit(thing, "BLESS") ? "good" : sideOf(thing);
    if (side && bears(viewer, "DETECT_ALIGN")) sentences.push(affectSays.aura({ ...names, side }));
  });
}

/** In a sleep that outlasts any change of posture, such as logging in again makes. */
function isSpellbound(character: Thing): boolean {
  return hasEffect(character, AFFECTS.SLEEP);
}

/** As in Circle, even one that a mobile was born with is then gone for good. */
function lose(character: Thing, ...affects: Affect[]): void {
  if (!isImported(character.world) || !isCharacter(character)) return;
  for (const affect of affects) {
    relieve(character, affect);
    if (!isBornWith(character, affect)) continue;
    setBit(character, affect, false);
    character.publish(Altered, { thing: character });
  }
}
