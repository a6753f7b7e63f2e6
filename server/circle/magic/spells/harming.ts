import { announce, isCharacter, Player, type Thing, the } from "hearthwild";
import {
  COMBAT_CHANNEL,
  type Dice,
  engage,
  health,
  hurt,
  isFighting,
  leftInPool,
  narrate,
  profileOf,
  roll,
} from "hearthwild/rpg";
import { type Side, sideOf } from "../../facts/alignment.ts";
import { leaderOf } from "../../facts/following.ts";
import { bears } from "../affects/affected.ts";
import { lay } from "../affects/lay.ts";
import { OTHER_EFFECTS } from "../affects/other-effects.ts";
import { shareOfHarm } from "../affects/rules.ts";
import { spellSays } from "../words/magic-sentences.ts";
import { mayHarm, saves } from "./resisting.ts";
import type { Cast, Workings } from "./spell.ts";

export function harming(dice: Dice): Workings {
  return { isHostile: true, onCharacter: (cast, target) => strike(cast, target, dice) };
}

export const chillTouch: Workings = {
  isHostile: true,
  onCharacter(cast, target) {
    lay(target, OTHER_EFFECTS.chill, saves(target) ? 1 : 4);
    return strike(cast, target, "1d6+1");
  },
};

export const energyDrain: Workings = {
  isHostile: true,
  onCharacter: (cast, target) => strike(cast, target, profileOf(target).level <= 2 ? 100 : "1d10"),
};

/** It spares the other side, and turns on a caster who is of the side that it is meant for. */
export function dispelling(side: Side): Workings {
  return {
    isHostile: true,
    onCharacter(cast, target) {
      const { caster } = cast;
      if (sideOf(caster) === side) return strike(cast, caster, leftInPool(caster, health) - 1);
      return (sideOf(target) ?? side) === side && strike(cast, target, "6d8+6");
    },
  };
}

export const earthquake: Workings = {
  isHostile: true,
  onRoom(cast) {
    const { caster, room, level } = cast;
    const isSpared = (each: Thing): boolean =>
      each === caster || bears(each, "FLYING") || (caster.has(Player) && leaderOf(each) === caster);
    announce(room, spellSays.quake(), { channel: COMBAT_CHANNEL });
    for (const each of room.children.filter(isCharacter))
      if (caster.exists && each.parent === room && !isSpared(each) && mayHarm(cast, each))
        strike(cast, each, `2d8+${level}`);
    return true;
  },
};

/** A saving throw halves it. */
function strike({ caster, spell }: Cast, target: Thing, dice: Dice): boolean {
  const { parent: place, world } = target;
  provoke(caster, target);
  // Being attacked may have set off a script that parted them.
  if (!caster.exists || !target.exists || target.parent !== place) return true;
  const share = shareOfHarm(caster, target) * (saves(target) ? 0.5 : 1);
  const damage = Math.floor(roll(world.random, dice) * share);
  const names = { spell: spell.name, target: the(target), damage };
  const doer = isCharacter(caster) && caster !== target ? caster : undefined;
  narrate(doer, target, {
    doer: spellSays.youHit(names),
    target: spellSays.hitsYou(names),
    others: spellSays.hits(names),
  });
  hurt(target, damage, doer);
  return true;
}

/** Draws both into a fight if they are together, and leaves each the foe that they have. */
function provoke(caster: Thing, target: Thing): void {
  if (!isCharacter(caster)) return;
  if (!isFighting(caster)) engage(caster, target);
  else if (!isFighting(target)) engage(target, caster);
}
