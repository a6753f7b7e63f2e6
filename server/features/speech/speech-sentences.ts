import { defineSentences } from "../../engine/words/sentences.ts";

export const speechSays = defineSentences("speech", {
  quoted: '<speech>"{words}"</speech>',
  youSay: "You say, {words}",
  says: "{speaker} says, {words}",
  saysToYou: "{speaker} says to you, {words}",
  sayWhat: "Say what?",
  hello: "Hello.",
  helloTo: "Hello, {words}",
  emoteWhat: "Emote what?",
  thankYou: "Thank you, {actor}.",
  thanksYou: "{speaker} thanks you.",
});

export const tellSays = defineSentences("tell", {
  whomWhat: "Tell whom what?",
  what: "Tell {listener} what?",
  nobody: "Nobody by that name is playing.",
  youTell: "You tell {listener}, {words}",
  tellsYou: "{speaker} tells you, {words}",
  replyWhat: "Reply what?",
  noTeller: "Nobody has told you anything yet.",
  tellerGone: "{name} is no longer playing.",
  youIgnore: 'You are ignoring {listener}, who could not answer. Type "unignore {listener}" first.',
  ignoresYou: "{listener} is not listening to you.",
  held: "{listener} has lost their connection, and will get that when they next play.",
  tooManyHeld:
    "{listener} has lost their connection, and too many tells wait for them already. That one was not sent.",
  whileAway: "While you were away:",
});

export const channelSays = defineSentences("channel", {
  line: "<muted>[{channel}]</muted> {speaker}: <speech>{words}</speech>",
  guestLine: "<muted>[{channel}] ({source})</muted> {speaker}: <speech>{words}</speech>",
  pastLine: "{line} <muted>({count}{unit, select, s {s} m {m} h {h} other {d}} ago)</muted>",
  quiet: "Nothing has been said on {channel} lately.",
  joinFirst: 'You are not on {channel}. Type "channels join {channel}" first.',
  title: "Channels",
  entryOn: "<strong>{channel}</strong> (on): {purpose} {toggle}",
  entryOff: "<strong>{channel}</strong> (off): {purpose} {toggle}",
  members: "On {channel}: {players}.",
  noMembers: "On {channel}: nobody.",
  usage: `Type "channels", then {actions}, then a channel's name.`,
  which: "Name a channel: {channels}.",
  alreadyOn: "You are already on {channel}.",
  notOn: "You are not on {channel}.",
  joined: "You join {channel}.",
  left: "You leave {channel}.",
});
