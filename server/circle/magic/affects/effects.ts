import {
  announce,
  defineEffect,
  type Effect,
  type Modifier,
  plus,
  type Stat,
  spillAndDestroy,
  type Thing,
  the,
} from "hearthwild";
import { alertness, Dark, darkvision, sneaking } from "hearthwild/kits";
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

const POISON_BITE = 2;

/** Modifiers go by a stat's name, so this reaches one that only the game defines. */
export function gameStat(name: string): Stat {
  return { name, summary: "" };
}

/** What an affect does by itself, whether it comes of a spell, of birth or of something worn. */
export const SENSES = {
  INFRAVISION: plus(darkvision, 1),
  SENSE_LIFE: plus(alertness, 20),
  SNEAK: plus(sneaking, 20),
} as const;

interface Fields extends Omit<Effect, "name" | "duration" | "again" | "modifiers"> {
  /** What each point of power adds to stats. A script's bare affect has no power. */
  readonly adds?: readonly (readonly [Stat, number])[];
  readonly sense?: Modifier;
}

function lasting(name: string, { adds = [], sense, ...fields }: Fields): Effect {
  return defineEffect({
    name,
    duration: `${HOUR_SECONDS}s`,
    again: "replace",
    modifiers: ({ power }) => [
      ...(power === 0 ? [] : adds.map(([stat, amount]) => plus(stat, amount * power))),
      ...(sense ? [sense] : []),
    ],
    ...fields,
  });
}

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

/** Those of spells that set none of Circle's affects. */
export const OTHER_EFFECTS = {
  armor: lasting("armored", {
    adds: [[armor, 2]],
    begins: "An unseen shield takes its place beside you.",
    ends: "Your unseen shield is gone.",
  }),
  bless: lasting("favored", {
    adds: [[accuracy, 2]],
    begins: "The gods look kindly on you.",
    ends: "The gods look elsewhere.",
  }),
  chill: lasting("numbed", {
    harmful: true,
    adds: [[gameStat("strength"), -1]],
    begins: "The cold saps your strength.",
    ends: "You are warm again.",
  }),
  strength: lasting("mighty", {
    adds: [[gameStat("strength"), 1]],
    begins: "New strength fills your limbs.",
    ends: "Your new strength ebbs.",
  }),
  conjured: lasting("conjured", { onEnd: comeApart }),
  darkness: lasting("darkened", { onEnd: lighten }),
} as const;

/** It never kills. */
function sicken(bearer: Thing): void {
  const bite = Math.min(POISON_BITE, leftInPool(bearer, health) - 1);
  if (bite <= 0 || awaitsLogin(bearer) || isProtected(bearer)) return;
  drainPool(bearer, health, bite);
  bearer.tell(affectSays.poisonBites({ damage: bite }));
}

/** What it was given is left behind. */
function comeApart(servant: Thing): void {
  const { parent: room } = servant;
  if (!room) return;
  announce(room, affectSays.comesApart({ bearer: the(servant) }), { about: servant });
  spillAndDestroy(servant, room);
}

function lighten(room: Thing): void {
  const dark = room.find(Dark);
  if (dark) room.detach(dark);
}
