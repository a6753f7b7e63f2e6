import { Altered, announce, applyEffect, Bonus, type Thing, the } from "hearthwild";
import { Dark } from "hearthwild/kits";
import { Weapon } from "hearthwild/rpg";
import { sideOf } from "../../facts/alignment.ts";
import { factOf, hasBit, setBit, setFact } from "../../facts/facts.ts";
import { drinkIn, isFountain, Vessel } from "../../items/vessel.ts";
import { OTHER_EFFECTS } from "../affects/other-effects.ts";
import { spellSays } from "../words/magic-sentences.ts";
import type { Cast, OnThing, Workings } from "./spell.ts";

const WATER = 0;
const DARKNESS_LASTS = "5s";

/** Sets or clears one of an object's flags. */
export function marking(flag: string, isSet: boolean): OnThing {
  return (cast, item) => {
    if (hasBit(item, flag) === isSet) return false;
    setBit(item, flag, isSet);
    return shimmer(cast, item);
  };
}

/** Only what the caster carries, so that no chest, corpse or key is taken from everyone's sight. */
export const hideObject: OnThing = ({ caster, room }, item) => {
  if (caster.isPlayed && item.parent !== caster) return false;
  if (hasBit(item, "NOINVIS") || hasBit(item, "INVISIBLE")) return false;
  announce(room, spellSays.vanishes({ item: the(item) }), { about: item });
  setBit(item, "INVISIBLE", true);
  item.publish(Altered, { thing: item });
  return true;
};

export function isTainted(item: Thing): boolean {
  return isNourishment(item) && factOf(item, "val3") !== 0;
}

export function tainting(isPoisoned: boolean): OnThing {
  return (cast, item) => {
    if (!isNourishment(item) || isTainted(item) === isPoisoned) return false;
    setFact(item, "val3", Number(isPoisoned));
    return shimmer(cast, item);
  };
}

export const createWater: OnThing = ({ room }, item) => {
  if (!item.has(Vessel) || isFountain(item)) return false;
  const { capacity, sips, liquid } = drinkIn(item);
  if (sips >= capacity || (sips > 0 && liquid !== WATER)) return false;
  setFact(item, "val1", capacity);
  setFact(item, "val2", WATER);
  announce(room, spellSays.filled({ item: the(item) }), { about: item });
  return true;
};

export const enchantWeapon: OnThing = (cast, item) => {
  if (!item.has(Weapon) || item.has(Bonus) || hasBit(item, "MAGIC")) return false;
  const { level, caster } = cast;
  item.attach(Bonus, { stats: { accuracy: level >= 18 ? 2 : 1, damage: level >= 20 ? 2 : 1 } });
  const side = sideOf(caster);
  if (side) setBit(item, side === "good" ? "ANTI_EVIL" : "ANTI_GOOD", true);
  return marking("MAGIC", true)(cast, item);
};

export const darkness: Workings = {
  onRoom({ room }) {
    if (room.has(Dark)) return false;
    announce(room, spellSays.darkens());
    room.attach(Dark);
    applyEffect(room, OTHER_EFFECTS.darkness, { duration: DARKNESS_LASTS });
    return true;
  },
};

function isNourishment(item: Thing): boolean {
  return item.is("food") || item.has(Vessel);
}

function shimmer({ room }: Cast, item: Thing): boolean {
  announce(room, spellSays.shimmers({ item: the(item) }), { about: item });
  return true;
}
