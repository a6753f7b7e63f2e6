import { defineSentences } from "../../engine/words/sentences.ts";

export const aliasSays = defineSentences("alias", {
  none: "You have no aliases.",
  unknown: "You have no alias by that name.",
  entry: "<strong>{name}</strong>: {commands}",
  made: "<strong>{name}</strong> now stands for: {commands}",
  removeWhich: "Remove which alias?",
  removed: 'The alias "{name}" is gone.',
  playersOnly: "Only a player's character can have aliases.",
  reserved: "You would not be able to use {name} again. Pick another name.",
  badName: "An alias's name is up to 30 letters and digits.",
  tooLong: "An alias can be {most} characters at most.",
  tooMany: "You can have {most} aliases at most.",
  tooManyCommands: "That alias stands for more than {most} commands, which is the limit.",
  tooManyUses: "That alias uses other aliases over {most} times, which is the limit.",
  lineTooLong: "That alias makes a line of over {most} characters, which is the limit.",
  callsItself: 'The alias "{name}" calls itself ({path}), so it was not run.',
});
