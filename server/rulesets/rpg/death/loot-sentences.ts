import { defineSentences } from "hearthwild";

export const lootSays = defineSentences("rpg.loot", {
  offered: "You can {loot} {things}.",
  link: "loot",
  left: "It leaves {things}.",
  nothing: "There is nothing here to loot.",
  noSuchCorpse: "There is no such corpse to loot.",
  fixed: "That won't budge.",
  youTake: "You take {item} from {corpse}.",
  takes: "{actor} takes {item} from {corpse}.",
});
