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

/** What a mobile's shortened verb means: the first of these that it begins. So `f` is `flee`, since no mobile can `force`. */
export const BY_PRECEDENCE = [
  ...["assist", "cast", "close", "consider", "drink", "drop", "eat", "emote", "enter"],
  ...["examine", "flee", "follow", "get", "give", "gossip", "hit", "hold", "holler"],
  ...["junk", "kill", "look", "leave", "lock", "open", "put", "quaff", "rest"],
  ...["read", "remove", "rescue", "say", "sacrifice", "score", "shout", "sit", "sleep"],
  ...["stand", "tell", "take", "unlock", "use", "wake", "wear", "whisper", "wield"],
];

/** The commands of Circle's that work when a mobile types them. */
export const MOBILES_CAN = `
  north east south west up down northwest nw northeast ne southeast se southwest sw assist close
  drink drop eat emote enter examine fill flee follow get give gossip grab hide hit hold holler junk
  kill leave lock look open pick pour put quaff read recite remove rescue rest sacrifice say shout sip
  sit sleep stand take taste tell unfollow unlock use wake wear whisper wield`
  .trim()
  .split(/\s+/);

/** These do nothing for a mobile on the real server either, or only tell it something. */
export const IDLE = `
  cast consider equipment exits gold help inventory scan score time weather where who`.split(/\s+/);

/** No mobile can use these on the real server either. */
export const FOR_STAFF = `
  at advance attach ban buildwalk date detach dig echo force freeze goto invis last load medit mute
  nohassle oedit page peace purge qedit redit restore sedit send set show stat switch teleport transfer
  trigedit users vdelete zedit zpurge`.split(/\s+/);

export function commandMeantBy(typed: string): string | undefined {
  return COMMANDS.find((command) => command.startsWith(typed));
}
