// What mobiles with a procedure do by themselves.

import {
  announce,
  applyEffect,
  canSee,
  defineSentences,
  hasProperty,
  isCharacter,
  numberAttribute,
  occupantsOf,
  say,
  spillAndDestroy,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import {
  addGold,
  engage,
  goldOf,
  isFighting,
  Money,
  Purse,
  poison,
  profileOf,
  takeGold,
  targetOf,
} from "hearthwild/rpg";
import { factOf } from "../../facts/facts.ts";
import { isImmortal } from "../../facts/immortals.ts";
import { isAwake } from "../../facts/postures.ts";
import { castAloud, spellNamed } from "../../magic/index.ts";
import type { Procedure } from "../table/table.ts";

export const habitSays = defineSentences("circle.habit", {
  devours: "{mobile} gnaws {corpse} down to nothing.",
  tidies: "{mobile} tidies away {item}.",
  bites: "{mobile} sinks its fangs into {victim}!",
  bitesYou: "{mobile} sinks its fangs into you!",
  caught: "You catch {mobile} with a hand in your purse!",
  lighter: "Your purse feels lighter.",
  challenge: "Leave them be, in the name of the law!",
  musing1: "I was here before there was a here.",
  musing2: "Have you ever counted the corners of a cloud?",
  musing3: "It is all dragon, however closely you look.",
});

export type Habit = (mobile: Thing, room: Thing) => void;

const DEAREST_TRASH = 14;
/** A reset replaces what a janitor takes, so it would collect without end. */
const JANITORS_LOAD = 20;

const fido: Habit = (dog, room) => {
  const corpse = room.children.find((thing) => thing.is("corpse"));
  if (!corpse) return;
  announce(room, habitSays.devours({ mobile: the(dog), corpse: the(corpse) }), { about: dog });
  spillAndDestroy(corpse, room);
};

const janitor: Habit = (mobile, room) => {
  if (mobile.children.length >= JANITORS_LOAD) return;
  const item = occupantsOf(room).find((thing) => isTrash(thing) && canSee(mobile, thing));
  if (item && item.moveTo(mobile) === undefined)
    announce(room, habitSays.tidies({ mobile: the(mobile), item }), { about: mobile });
};

function isTrash(thing: Thing): boolean {
  const isCheap = (numberAttribute(thing, "value") ?? 0) <= DEAREST_TRASH;
  const isItem = hasProperty(thing, "portable") && !isCharacter(thing) && !thing.has(Money);
  return isItem && isCheap && thing.children.length === 0;
}

/** It takes the side of whoever is not evil, against the worst of those who fight them. */
const cityguard: Habit = (guard, room) => {
  const [culprit] = visibleTo(guard, room.children.filter(isFighting))
    .filter((fighter) => factOf(targetOf(fighter) ?? fighter, "alignment") >= 0)
    .filter(
      (fighter) => factOf(fighter, "alignment") < factOf(targetOf(fighter) ?? fighter, "alignment"),
    )
    .sort((a, b) => factOf(a, "alignment") - factOf(b, "alignment"));
  if (culprit && engage(guard, culprit) === undefined) say(guard, habitSays.challenge());
};

/** What it takes is in its purse, and so in its corpse. */
const thief: Habit = (mobile, room) => {
  const { random } = mobile.world;
  const victim = room.children.find(
    (thing) => thing.isPlayed && !isImmortal(thing) && canSee(mobile, thing) && random.chance(20),
  );
  if (!victim) return;
  if (isAwake(victim) && random.integer(0, profileOf(mobile).level) === 0)
    return victim.tell(habitSays.caught({ mobile: the(mobile) }));
  const gold = Math.floor((goldOf(victim) * random.integer(1, 10)) / 100);
  if (gold === 0) return;
  if (!mobile.has(Purse)) mobile.attach(Purse);
  takeGold(victim, gold);
  addGold(mobile, gold);
  victim.tell(habitSays.lighter());
};

const puff: Habit = (dragon) => {
  const { random } = dragon.world;
  const musings = [habitSays.musing1, habitSays.musing2, habitSays.musing3];
  if (random.chance(7)) say(dragon, (random.pick(musings) ?? habitSays.musing1)());
};

const snake: Habit = (mobile, room) => {
  const victim = targetOf(mobile);
  if (!victim || !mobile.world.random.chance(20)) return;
  const names = { mobile: the(mobile), victim: the(victim) };
  victim.tell(habitSays.bitesYou(names));
  announce(room, habitSays.bites(names), { about: mobile, except: [victim] });
  applyEffect(victim, poison);
};

// Not for players: from each level, the name of the spell that a mage favours.
const MAGES_SPELLS = [
  [18, "fireball"],
  [14, "color spray"],
  [12, "lightning bolt"],
  [10, "shocking grasp"],
  [8, "burning hands"],
  [6, "chill touch"],
  [0, "magic missile"],
] as const;
const LOWEST_TO_BLIND = 8;

const mage: Habit = (mobile) => {
  const [{ level }, { random }] = [profileOf(mobile), mobile.world];
  const [, favourite] = MAGES_SPELLS.find(([from]) => level >= from) ?? [];
  const blinds = level >= LOWEST_TO_BLIND && random.chance(10);
  const spell = spellNamed(blinds ? "blindness" : (favourite ?? ""));
  if (spell && random.chance(40)) castAloud(mobile, spell);
};

export type Habits = Partial<Record<Procedure, Habit>>;

export const WHEN_IDLE: Habits = { fido, janitor, cityguard, thief, puff };
export const WHEN_FIGHTING: Habits = { snake, magic_user: mage };
