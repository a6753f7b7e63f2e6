import { defineSentences } from "hearthwild";

export const areaSays = defineSentences("circle.areas", {
  heading: "{count, plural, one {# zone} other {# zones}}, by the old server's levels:",
  between: "{name}: {min} to {max}",
  from: "{name}: {min} and up",
  anyLevel: "{name}: any level",
  none: "No zone fits that. `areas` lists them all.",
});

export const findSays = defineSentences("circle.find", {
  isIn: "{someone}: {place}",
  noPlayers: "You know of no other player in this zone.",
  nobody: "You know of nobody like that in this zone.",
  unskilled: "You can't read trails. Thieves learn to at level 6, and warriors at 9. Try `where`.",
  trackWhom: "Track whom?",
  here: "{quarry} is right here.",
  trail: "A trail leads {way}.",
  noTrail: "You find no trail.",
});

export const offeringSays = defineSentences("circle.offering", {
  sacrificeWhat: "Sacrifice what?",
  onlyCorpses: "The gods take only corpses. You can `junk` what you carry.",
  awaited: "Its owner may still come back for what is in it.",
  youSacrifice: "You offer up {corpse}, and the gods spare you a coin.",
  sacrifices: "{actor} offers up {corpse}.",
  spills: "What it held is left on the ground.",
  donateWhat: "Donate what?",
  noRoom: "This world has no donation room. You can `drop` it, or `give` it to someone.",
  unwanted: "{item} can't be donated.",
  vanishes: "{item} is whisked off to the donation room.",
  appears: "{item} arrives, a gift from somebody.",
});

export const woundSays = defineSentences("circle.wounds", {
  state: "{patient} is at {percent}% of full health.",
  yourState: "You are at {percent}% of full health.",
  lifeless: "{thing} has no health to speak of.",
  wimpy: "You will flee when your health is down to {points}.",
  brave: "You will not flee unless you say so.",
  wimpyRange: "Give a number from 0 to {most}, which is half of your health.",
});

export const oldWordSays = defineSentences("circle.old", {
  skill: "Nobody has that skill here. `skills` lists yours.",
  setting:
    "That needs no setting here: exits and health are always shown, and colour follows your client. There is `brief`.",
  looting: "That is not done by itself here. `loot` empties the corpses in the room.",
  splitting: "To share gold, `give` it.",
  saving: "There is no need. All that you do is saved at once.",
  visible: "Invisibility lasts until it wears off or you fight. `affects` shows how long it has.",
});
