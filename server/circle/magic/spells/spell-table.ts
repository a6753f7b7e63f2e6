import { OTHER_EFFECTS } from "../affects/other-effects.ts";
import { abbreviated } from "../words/abbreviated.ts";
import { createWater, darkness, enchantWeapon, hideObject, marking, tainting } from "./altering.ts";
import { detectPoison, identify, locateObject } from "./divining.ts";
import { chillTouch, dispelling, earthquake, energyDrain, harming } from "./harming.ts";
import { forGroup, heal, healing, laying, lifting, makeInvisible, putToSleep } from "./helping.ts";
import { recall, summon, teleport } from "./moving.ts";
import { resistible } from "./resisting.ts";
import { animateDead, charm, clone, createFood } from "./servants.ts";
import type { Spell, Workings } from "./spell.ts";
import { SPELL_NAMES, type SpellName } from "./spell-names.ts";

const armor = laying(OTHER_EFFECTS.armor, 24);
const longSight = (level: number): number => 12 + level;
const quarter = (level: number): number => level / 4;
/** tbaMUD has a number for it, and it does nothing there either. */
const idle: Workings = { onRoom: () => false };

/** Times are in Circle's hours. */
// Not for players alone: these are the names that scripts and world files use.
const WORKINGS: Readonly<Record<SpellName, Workings>> = {
  "magic missile": harming("1d6+1"),
  "chill touch": chillTouch,
  "burning hands": harming("3d6+3"),
  "shocking grasp": harming("5d6+5"),
  "lightning bolt": harming("7d6+7"),
  "color spray": harming("9d6+9"),
  fireball: harming("11d6+11"),
  "call lightning": harming("7d8+7"),
  harm: harming("8d8+8"),
  "dispel evil": dispelling("evil"),
  "dispel good": dispelling("good"),
  "energy drain": energyDrain,
  earthquake,

  blindness: { isHostile: true, onCharacter: resistible(laying("BLIND", 2), "NOBLIND") },
  curse: {
    isHostile: true,
    onCharacter: resistible(laying("CURSE", (level) => 1 + level / 2)),
    onObject: marking("NODROP", true),
  },
  poison: {
    isHostile: true,
    onCharacter: resistible(laying("POISON", (level) => level)),
    onObject: tainting(true),
  },
  sleep: { isHostile: true, onCharacter: resistible(putToSleep, "NOSLEEP") },
  "charm person": { isHostile: true, onCharacter: charm },

  "cure light": { onCharacter: healing("1d8+1", quarter) },
  "cure critic": { onCharacter: healing("3d8+3", quarter) },
  heal: { onCharacter: heal },
  "cure blind": { onCharacter: lifting("BLIND") },
  "remove curse": { onCharacter: lifting("CURSE"), onObject: marking("NODROP", false) },
  "remove poison": { onCharacter: lifting("POISON"), onObject: tainting(false) },

  armor: { onCharacter: armor },
  bless: { onCharacter: laying(OTHER_EFFECTS.bless, 6), onObject: marking("BLESS", true) },
  strength: {
    onCharacter: laying(
      OTHER_EFFECTS.strength,
      (level) => 4 + level / 2,
      (level) => (level > 18 ? 2 : 1),
    ),
  },
  sanctuary: { onCharacter: laying("SANCTUARY", 4) },
  "protection from evil": { onCharacter: laying("PROTECT_EVIL", 24) },
  invisibility: { onCharacter: makeInvisible, onObject: hideObject },
  "detect alignment": { onCharacter: laying("DETECT_ALIGN", longSight) },
  "detect invisibility": { onCharacter: laying("DETECT_INVIS", longSight) },
  "detect magic": { onCharacter: laying("DETECT_MAGIC", longSight) },
  infravision: { onCharacter: laying("INFRAVISION", longSight) },
  "sense life": { onCharacter: laying("SENSE_LIFE", (level) => level) },
  waterwalk: { onCharacter: laying("WATERWALK", 24) },
  fly: { onCharacter: laying("FLYING", 24) },

  "group armor": forGroup(armor),
  "group heal": forGroup(heal),
  "group recall": forGroup(recall),
  "word of recall": { onCharacter: recall },
  teleport: { onCharacter: teleport },
  summon,

  "detect poison": { onCharacter: detectPoison, onObject: detectPoison },
  identify: { onCharacter: identify, onObject: identify },
  "locate object": locateObject,
  "enchant weapon": { onObject: enchantWeapon },
  "create water": { onObject: createWater },
  "create food": createFood,
  "animate dead": { onObject: animateDead },
  clone,
  darkness,
  "control weather": idle,
  ventriloquate: idle,
};

const SPELLS: readonly Spell[] = SPELL_NAMES.map((name, at) => ({
  number: at + 1,
  name,
  ...WORKINGS[name],
}));

/** Finds a spell by its name, of which each word may be shortened. */
export function spellNamed(name: string): Spell | undefined {
  return abbreviated(name, SPELLS);
}
