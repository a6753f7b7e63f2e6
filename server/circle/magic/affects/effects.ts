import { plus, type Thing, the } from "hearthwild";
import { alertness, darkvision, sneaking } from "hearthwild/kits";
import {
  accuracy,
  armor,
  awaitsLogin,
  damage,
  drainPool,
  health,
  isProtected,
  leftInPool,
  recovery,
} from "hearthwild/rpg";
import { setLeader } from "../../facts/following.ts";
import { HOUR_SECONDS } from "../../facts/hours.ts";
import { setPosture } from "../../facts/postures.ts";
import { affectSays } from "../words/magic-sentences.ts";
import { gameStat, lasting } from "./lasting.ts";

const POISON_BITE = 2;

/** What an affect does by itself, whether it comes of a spell, of birth or of something worn. */
export const SENSES = {
  INFRAVISION: plus(darkvision, 1),
  SENSE_LIFE: plus(alertness, 20),
  SNEAK: plus(sneaking, 20),
} as const;

/** The effects that stand for Circle's affects, by the importer's names for those. */
export const AFFECTS = {
  BLIND: lasting("blindness", {
    harmful: true,
    adds: [
      [accuracy, -4],
      [armor, -4],
    ],
    begins: "Everything goes black.",
    ends: "Your sight comes back.",
    othersSee: { begins: (bearer) => affectSays.blinded({ bearer: the(bearer) }) },
  }),
  INVISIBLE: lasting("invisibility", {
    adds: [[armor, 4]],
    begins: "You can see right through your own hands.",
    ends: "You can be seen again.",
    othersSee: { ends: (bearer) => affectSays.appears({ bearer }) },
  }),
  DETECT_ALIGN: lasting("soul-sight", {
    begins: "Good and evil take on colours for you.",
    ends: "Good and evil look alike again.",
  }),
  DETECT_INVIS: lasting("true-sight", {
    begins: "Your eyes open to what is invisible.",
    ends: "Your eyes close to what is invisible.",
  }),
  DETECT_MAGIC: lasting("mage-sight", {
    begins: "Magic begins to glimmer for you.",
    ends: "The glimmer of magic fades.",
  }),
  SENSE_LIFE: lasting("life-sense", {
    sense: SENSES.SENSE_LIFE,
    begins: "You can feel each heartbeat around you.",
    ends: "You no longer feel the life around you.",
  }),
  WATERWALK: lasting("waterwalking", {
    begins: "Your feet feel as light as cork.",
    ends: "Your feet are heavy again.",
  }),
  SANCTUARY: lasting("sanctuary", {
    begins: "A white light closes around you.",
    ends: "The white light around you goes out.",
    othersSee: { begins: (bearer) => affectSays.sheltered({ bearer: the(bearer) }) },
  }),
  CURSE: lasting("cursed", {
    harmful: true,
    adds: [
      [accuracy, -1],
      [damage, -1],
    ],
    begins: "Ill luck settles on you.",
    ends: "The curse lets go of you.",
    othersSee: { begins: (bearer) => affectSays.cursed({ bearer: the(bearer) }) },
  }),
  INFRAVISION: lasting("infravision", {
    sense: SENSES.INFRAVISION,
    begins: "The dark thins before your eyes.",
    ends: "Your eyes need light again.",
  }),
  POISON: lasting("poisoned", {
    harmful: true,
    adds: [
      [gameStat("strength"), -2],
      [recovery, -75],
    ],
    pulse: { every: `${HOUR_SECONDS}s`, run: sicken },
    begins: "A slow poison turns your stomach.",
    ends: "The poison has left your blood.",
    othersSee: { begins: (bearer) => affectSays.poisoned({ bearer: the(bearer) }) },
  }),
  PROTECT_EVIL: lasting("proof-against-evil", {
    begins: "Something stands between you and evil.",
    ends: "You are open to evil again.",
  }),
  PROTECT_GOOD: lasting("proof-against-good", {
    begins: "Something stands between you and the righteous.",
    ends: "You are open to the righteous again.",
  }),
  SLEEP: lasting("slumber", {
    harmful: true,
    begins: "Sleep drags you under.",
    ends: "The heavy sleep lifts, and you get up.",
    othersSee: {
      begins: (bearer) => affectSays.sleeps({ bearer: the(bearer) }),
      ends: (bearer) => affectSays.wakes({ bearer: the(bearer) }),
    },
    onEnd: (bearer) => setPosture(bearer, "standing"),
  }),
  NOTRACK: lasting("trackless", { ends: "You leave tracks again." }),
  FLYING: lasting("flying", {
    begins: "Your feet leave the ground.",
    ends: "You sink back to the ground.",
  }),
  SCUBA: lasting("water-breathing", {
    begins: "You feel that you could breathe water.",
    ends: "You need air again.",
  }),
  SNEAK: lasting("soft-footed", { sense: SENSES.SNEAK, ends: "Your steps can be heard again." }),
  HIDE: lasting("unnoticed", { ends: "You can be noticed again." }),
  CHARM: lasting("charmed", {
    ends: "Your will is your own again.",
    onEnd: (bearer) => setLeader(bearer, undefined),
  }),
} as const;

/** It never kills. */
function sicken(bearer: Thing): void {
  const bite = Math.min(POISON_BITE, leftInPool(bearer, health) - 1);
  if (bite <= 0 || awaitsLogin(bearer) || isProtected(bearer)) return;
  drainPool(bearer, health, bite);
  bearer.tell(affectSays.poisonBites({ damage: bite }));
}
