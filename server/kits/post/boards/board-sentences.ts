import { defineSentences } from "hearthwild";

export const boardSays = defineSentences("post.board", {
  noneHere:
    "There is no board here that players write on. For letters and parcels, see `help mail`.",
  which: "There are several boards here. Name one first, as in {commands}.",
  usage:
    "Here you can `board list`, `board read`, or <command>board post SUBJECT = TEXT</command>.",
  mayNotRead: "The notes on {board} are not for your eyes.",
  mayNotWrite: "You may not write on {board}.",
  inDraft: "In a draft, a board can only be read.",
  empty: "There are no notes on {board}.",
  title:
    "<strong>Notes on {board}</strong> ({count, plural, one {# note} other {# notes}}, {unread} unread)",
  line: "{number}. {subject}, by {writer}, {age}",
  marked: "{line} ({marks})",
  pinned: "<strong>pinned</strong>",
  howToWrite: "To put up a note: <command>board post SUBJECT = TEXT</command>",
  unread: "You have not read {count, plural, one {# note} other {# notes}} on {board}: {command}",
  heading: "<strong>{subject}</strong>\nNote {number}, by {writer}, {age}",
  choices: "You can {commands}.",
  allRead: "You have read all the notes on {board}.",
  whichNote: "Which note? Give its number, as `board` lists it.",
  missing: "There is no note {number} on {board}.",
  ignored: "Note {number} is by someone whom you ignore.",

  full: "There is no room on {board}, and none of its notes is old enough to go.",
  tooMany:
    "You have {most, plural, one {# note} other {# notes}} on {board} already. Remove one first, with <command>board remove N</command>.",
  posted: "You put up note {number} on {board}.",
  posts: "{actor} puts up a note on {board}.",
  notYours: "Only its writer or a moderator may remove a note.",
  removed: "You take note {number} off {board}.",
  notModerator: "Only a moderator may pin a note, or unpin it.",
  nowPinned: "Note {number} is pinned: it comes first, and never gives way to a newer one.",
  unpinned: "Note {number} is not pinned now.",
});
