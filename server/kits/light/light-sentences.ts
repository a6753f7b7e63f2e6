import { defineSentences } from "hearthwild";

export const darkSays = defineSentences("light.dark", {
  blind: "It is too dark to see. You can feel what you carry, and the ways out.",
  bring: "A torch or a lamp would help.",
  kindle: "You could {light} {lamp}.",
  refuel: "You could refuel {lamp}, and light it.",
  lightVerb: "light",
  keenEyes: "<muted>It is dark here, but you can see well enough.</muted>",
  falls: "Darkness closes in.",
  lifts: "You can see again.",
});

export const lampSays = defineSentences("light.lamp", {
  lightWhat: "Light what?",
  noLamp: "You can't light {thing}.",
  notBurn: "To make {lamp} give light, light it.",
  alreadyLit: "{lamp} is already lit.",
  empty: "{lamp} has run dry. Refuel it first.",
  youLight: "You light {lamp}.",
  lights: "{actor} lights {lamp}.",
  extinguishWhat: "Extinguish what?",
  notLit: "{lamp} is not lit.",
  youExtinguish: "You put out {lamp}.",
  extinguishes: "{actor} puts out {lamp}.",
  gutters: "{lamp} gutters. It will not last much longer.",
  goesOut: "{lamp} goes out.",
  burnsAway: "{lamp} burns down to nothing.",
  flamesDie: "The flames on {thing} die down.",
  state: "{lit, select, true {It is lit.} other {It is not lit.}}",
  left: "It has about {time} left in it.",
  nearlyDry: "It has less than a minute left in it.",
  dry: "It has run dry.",
});

export const fuelSays = defineSentences("light.fuel", {
  what: "Refuel what?",
  takesNone: "{lamp} takes no fuel.",
  full: "{lamp} is nearly full already.",
  none: "You have nothing to fill {lamp} with.",
  wrong: "{lamp} will not burn {fuel}.",
  you: "You fill {lamp} from {fuel}.",
  others: "{actor} fills {lamp}.",
});
