import { defineSentences } from "hearthwild";

export const mailSays = defineSentences("post.mail", {
  none: "You have no mail. To write to someone: <command>mail send NAME SUBJECT = TEXT</command>",
  title:
    "<strong>Your mail</strong> ({count, plural, one {# letter} other {# letters}}, {unread} unread)",
  line: "{number}. {subject}, from {writer}, {age}",
  returnedLine: "{number}. {subject}, back from {writer}, {age}",
  marked: "{line} ({marks})",
  withParcel: "<item>parcel</item>",
  nearlyFull:
    "<warning>Your mailbox holds {most} letters at most.</warning> `mail delete all` clears those that you have read.",
  heading: "<strong>{subject}</strong>\nLetter {number}, from {writer}, {age}",
  returnedHeading:
    "<strong>{subject}</strong>\nLetter {number}, your parcel to {writer}, which came back {age}",
  choices: "You can {commands}.",
  allRead: "You have no unread mail. `mail` lists what you have.",
  which: "Which letter? Give its number, as `mail` lists it.",
  missing: "You have no letter {number}. `mail` lists what you have.",

  whom: "Write to whom? Type <command>mail send NAME SUBJECT = TEXT</command>.",
  unknown:
    "No character has that name. The post needs it in full, as in <command>mail send NAME SUBJECT = TEXT</command>. See `help mail`.",
  gone: "Whoever that was is no longer with us.",
  closed: "The post can take nothing for {name} just now: that mailbox is full, or closed to you.",
  tooMany: "{name} has {most} of your letters already, and must delete some first.",
  meantParcel: "To send that as a parcel: {parcel}. To send only the words, put an = before them.",
  sent: "Your letter to {name} is sent.",
  arrived: "<good>You have new mail</good> from {writer}: {subject}. To read it: {command}",
  waiting:
    "<good>You have {count, plural, one {# unread letter} other {# unread letters}}.</good> Type `mail`.",

  deleted: "Letter {number} is deleted.",
  deletedSome:
    "{count, plural, =0 {No letter is} one {# letter is} other {# letters are}} deleted.",
  kept: "{count, plural, one {# is kept, since it is unread or has a parcel} other {# are kept, since they are unread or have parcels}}.",
  holdsParcel: "Letter {number} still has its parcel. First {commands}.",
});

export const parcelSays = defineSentences("post.parcel", {
  name: "a parcel in the post",
  subject: "A parcel",
  how: "Send what, and to whom? Type <command>mail parcel THINGS to NAME = TEXT</command>. The text may be left out.",
  toSelf: "The post does not carry parcels from you to yourself.",
  office: "Parcels are handed in and collected at {offices}.",
  inDraft: "No parcel enters or leaves a draft.",
  fighting: "Not in the middle of a fight.",
  tooMany:
    "You have {most, plural, one {# parcel} other {# parcels}} in the post already. `mail sent` lists those on their way, and `mail` those that have come back.",
  tooBig: "A parcel takes {most} things at most, counting all that is inside them.",
  alive: "The post carries nothing that is alive.",
  takeOut: "Take {item} out first.",
  howMuch: "How much? Say it as in “5 gold”.",
  tooLittle: "You have {gold, plural, =0 {no} other {only #}} gold.",
  gold: "{gold} gold",
  withGold: "{things}, with {gold} gold",
  sent: "You post a parcel to {name}. It holds {things}.",
  posts: "{actor} posts a parcel.",
  arrived:
    "<good>You have new mail</good> from {writer}, with a parcel: {subject}. To read it: {command}",
  holds: "Its parcel holds {things}.",
  gone: "{fate, select, collected {You have collected its parcel.} returned {Its parcel has gone back to the sender.} other {Its parcel is no more: what was left in it has perished, or been taken out.}}",
  damaged: "The parcel of letter {number} cannot be found just now. The staff can look into it.",
  notRecalled: "That parcel cannot be found just now. The staff can look into it.",
  waiting:
    "{count, plural, one {A parcel waits} other {# parcels wait}} for you. Type `mail take`.",
  waitingAt: "{count, plural, one {A parcel waits} other {# parcels wait}} for you at {offices}.",
  none: "No parcel is waiting for you.",
  without: "Letter {number} has no parcel.",
  taken: "From the parcel you take {things}.",
  collects: "{actor} collects a parcel.",
  rest: "The rest stays in the post for you: {command}",
  returned: "The parcel goes back to {name}.",
  noSender: "There is nobody to send it back to. It is yours: {command}",
  cameBack: "<good>Your parcel to {writer} has come back.</good> To see it: {command}",
  noneSent: "No parcel of yours is waiting to be collected.",
  sentTitle: "<strong>Your parcels that wait to be collected</strong>",
  sentLine: "{number}. {subject}, to {writer}, {age} ({command})",
  notSent: "No parcel of that number is on its way. `mail sent` lists those that are.",
});
