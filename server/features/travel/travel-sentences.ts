import { defineSentences } from "../../engine/words/sentences.ts";

export const travelSays = defineSentences("travel", {
  noWay: "You can't go that way.",
  whichWay: "Go which way?",
  noWayOut: "There is no way out of here.",
  exit: "{exit}: {place}",
  leaves: "{mover} leaves {direction}.",
  leavesUp: "{mover} leaves up.",
  leavesDown: "{mover} leaves down.",
  goes: "{mover} goes {direction}.",
  vanishes: "{mover} vanishes.",
  arrives: "{mover} arrives from the {direction}.",
  arrivesFromAbove: "{mover} arrives from above.",
  arrivesFromBelow: "{mover} arrives from below.",
  arrivesByName: "{mover} arrives {direction}.",
  arrivesSomehow: "{mover} arrives.",
  appears: "{mover} appears.",
  barred: "{blocker} bars your way.",
  barredByPlace: "Something bars your way.",
});
