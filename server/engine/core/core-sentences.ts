import { defineSentences } from "../words/sentences.ts";

export const coreSays = defineSentences("core", {
  cannot: "You can't do that.",
  insideItself: "You can't put {thing} inside itself.",
  savedByNewer: "That was saved by a newer version of this game, and must wait until that is back.",
  unloadable:
    "Something that this needs is saved, but cannot be loaded, so nothing was changed. It is being kept as it is: please tell the game's staff.",
  tooManyThings:
    "That was too much at once, so it was undone: one turn may make {most} things at most.",
  tooManyBytes:
    "That was too much at once, so it was undone: one turn may send a player {most} bytes at most, and {factor} times that in all.",
  fault: "Sorry, something went wrong, and that was undone. The fault has been logged.",
});
