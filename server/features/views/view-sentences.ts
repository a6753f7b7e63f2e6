import { defineSentences } from "../../engine/words/sentences.ts";

export const roomSays = defineSentences("room", {
  unseenTitle: "Somewhere",
  unseen: "You can't make out where you are.",
  contents: "You see {things}.",
  exits: "<muted>Exits:</muted> {exits}.",
  noExits: "There are no exits.",
  noExitsSeen: "You see no way out.",
  open: "open",
  closed: "closed",
  locked: "locked",
  unknownGround: "unknown ground",
});

export const lookSays = defineSentences("look", {
  noExit: "There is no exit that way.",
  lock: "{state, select, locked {It is locked.} closed {It is closed.} other {It is open.}}",
  wearing: "Wearing {things}.",
  nothingSpecial: "You see nothing special.",
  holds: "It holds {things}.",
  empty: "It is empty.",
  parts: "<muted>Parts:</muted> {parts}.",
  shut: "{door} is shut.",
  beyond: "That way lies {place}.",
});
