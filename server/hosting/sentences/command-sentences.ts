import { defineSentences } from "../../engine/words/sentences.ts";

export const charactersSays = defineSentences("characters", {
  onlyOne: "You are {name}. This game allows one character for each account.",
  list: "Your characters: {names}.",
  playing: "{name} (playing)",
  roomForMore: "You can make {count} more, with {command}.",
  full: "This game allows {most, plural, one {one character} other {# characters}} for each account, so you cannot make another.",
  askName: "What is the new character's name? To cancel, send an empty line.",
  cancelled: "No character was made.",
  made: "{name} is ready. To play them, type {command}.",
  notYours: "You have no character of that name. Yours: {names}.",
  already: "You are playing {name} already.",
  noQuit: "This game has no way to leave the world, so you cannot change characters here.",
  stillHere: "You are still {name}. To change characters, you must be able to leave at once.",
  switched: "You are now playing {name}.",
});

export const claimSays = defineSentences("claim", {
  ask: "The admin token, from the server's data folder:",
  wrong: "That is not the admin token.",
  tooManyWrong: "An address may try {most} wrong tokens a minute. Try again later.",
});
