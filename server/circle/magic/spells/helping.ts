import { announce, type Effect, hasEffect, Player, type Thing, the } from "hearthwild";
import { groupOf } from "hearthwild/kits";
import { Combatant, type Dice, health, isFighting, restorePool, roll } from "hearthwild/rpg";
import type { Affect } from "../affects/affect-names.ts";
import { afflict, bears, relieve } from "../affects/affected.ts";
import { AFFECTS } from "../affects/effects.ts";
import { lay } from "../affects/lay.ts";
import { affectSays, spellSays } from "../words/magic-sentences.ts";
import type { Cast, OnThing, Workings } from "./spell.ts";

/** A number, or one that grows with the spell's level. */
type ByLevel = number | ((level: number) => number);

function at({ level }: Cast, amount: ByLevel): number {
  return Math.max(1, Math.floor(typeof amount === "number" ? amount : amount(level)));
}

/** Gives one of Circle's affects, or an effect that is none of them, for so many of its hours. */
export function laying(what: Affect | Effect, hours: ByLevel, power: ByLevel = 1): OnThing {
  return (cast, target) => {
    if (typeof what === "string") afflict(target, what, at(cast, hours));
    else lay(target, what, at(cast, hours), at(cast, power));
    return true;
  };
}

export const makeInvisible: OnThing = (cast, target) => {
  if (isFighting(target)) return false;
  if (!bears(target, "INVISIBLE"))
    announce(target.parent, affectSays.fades({ bearer: the(target) }), {
      about: target,
      except: [target],
    });
  return laying("INVISIBLE", (level) => 12 + level / 4)(cast, target);
};

/** Blows would wake them at once, so it fails in a fight. */
export const putToSleep: OnThing = (cast, target) =>
  !isFighting(target) && laying("SLEEP", (level) => 4 + level / 4)(cast, target);

export function lifting(affect: Affect): OnThing {
  return (_cast, target) => {
    const had = bears(target, affect);
    const wasLaid = hasEffect(target, AFFECTS[affect]);
    relieve(target, affect);
    return wasLaid || had !== bears(target, affect);
  };
}

export function healing(dice: Dice, extra: (level: number) => number = () => 0): OnThing {
  return ({ level }, target) => {
    if (!target.has(Combatant)) return false;
    const rolled = roll(target.world.random, dice) + Math.floor(extra(level));
    const amount = restorePool(target, health, rolled);
    target.tell(amount > 0 ? spellSays.healed({ amount }) : spellSays.healedWhole());
    if (amount > 0)
      announce(target.parent, spellSays.looksBetter({ target: the(target) }), {
        about: target,
        except: [target],
      });
    return true;
  };
}

export const heal: OnThing = (cast, target) => {
  relieve(target, "BLIND");
  return healing("3d8+100")(cast, target);
};

/** Works on those of the caster's group who are here, and on the caster last. */
export function forGroup(work: OnThing): Workings {
  return {
    onRoom(cast) {
      const { caster, room } = cast;
      const others = groupOf(caster).filter((member) => member !== caster);
      const here = [...others, caster].filter(({ parent }) => parent === room);
      return here.filter((member) => member.has(Combatant) && work(cast, member)).length > 0;
    },
  };
}

/** One player may move another only if they have agreed to go about together. */
export function isWilling({ caster }: Cast, target: Thing): boolean {
  return !caster.has(Player) || groupOf(caster).includes(target);
}
