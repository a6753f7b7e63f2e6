import { capitalized } from "hearthwild";
import { splitWord, toInteger } from "../language/values.ts";
import type { Fields } from "./field.ts";

/** The real server's commands for players and builders. An abbreviation means the first that it starts. */
const COMMANDS = `
  north east south west up down northwest nw northeast ne southeast se southwest sw at advance alias
  afk areas assist ask attach auction backstab ban bandage balance bash brief buildwalk buy bug cast
  check close clear consider commands compact credits date deposit detach diagnose dig display donate
  drink drop eat echo emote enter equipment exits examine force fill flee follow freeze get give goto
  gold gossip group grab grats gsay gtell help hide history hit hold holler house inventory identify
  idea info invis junk kill kick look last leave levels list lock load motd mail map medit mute news
  nohassle open order offer oedit put peace pick practice page pour prompt purge qedit quaff quest qui
  quit reply rest read recite receive remove rent report rescue restore return redit sacrifice say
  score scan sit save sell sedit send set shout show sip sleep sneak socials split stand stat steal
  switch tell take taste teleport title time toggle track transfer trigedit typo unlock unfollow use
  users value version visible vdelete wake wear weather who whois where whirlwind whisper wield
  withdraw write zedit zpurge`
  .trim()
  .split(/\s+/);

/** These work on any variable. */
export const TEXT_FIELDS: Fields<string> = {
  strlen: (text) => text.length,
  toupper: (text) => capitalized(text),
  trim: (text) => text.trim(),
  contains: (text, part) => part !== "" && text.toLowerCase().includes(part.toLowerCase()),
  car: (text) => splitWord(text)[0],
  cdr: (text) => splitWord(text)[1],
  charat: (text, place) => text[toInteger(place) - 1],
  mudcommand: commandMeantBy,
};

export function commandMeantBy(typed: string): string | undefined {
  return COMMANDS.find((command) => command.startsWith(typed));
}
