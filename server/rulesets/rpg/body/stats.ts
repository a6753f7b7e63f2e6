import { defineStat, type Stat } from "hearthwild";
import { profileOf } from "./combatant.ts";

/** The most hit points that it can have. `leftInPool` says how many are left. */
export const health = defineStat({
  name: "health",
  summary: "How much harm you can take when you are whole.",
  derive: (thing) => profileOf(thing).health,
  min: 1,
});

/** Armor class: what a foe's d20 and accuracy must reach to hit it. */
export const armor = defineStat({
  name: "armor",
  summary: "To hit you, a foe must reach this with a twenty-sided die and their accuracy.",
  derive: (thing) => profileOf(thing).armor,
});

/** The stat that is added to its d20 when it strikes. */
export const accuracy = defineStat({
  name: "accuracy",
  summary: "It is added to your twenty-sided die, to beat a foe's armor.",
  derive: (thing) => profileOf(thing).accuracy,
});

/** The stat that is added to each of its blows. */
export const damage = defineStat({
  name: "damage",
  summary: "It is added to your weapon's dice on each blow.",
});

/** How fast pools come back, in percent of the usual. */
export const recovery = defineStat({
  name: "recovery",
  summary: "How fast you recover, in percent of the usual.",
  initial: 100,
  min: 0,
});

/** Percent off shop prices. */
export const bargaining = defineStat({
  name: "bargaining",
  summary: "How many percent shops take off their prices for you.",
  min: 0,
  max: 50,
});

export const stats: readonly Stat[] = [health, armor, accuracy, damage, recovery, bargaining];
