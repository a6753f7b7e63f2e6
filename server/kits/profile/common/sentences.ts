import { defineSentences } from "hearthwild";

export const profileSays = defineSentences("profile", {
  tooLong: "That has {length} characters, and can have {most} at most.",
  title: '"{title}"',
  titleIs: 'Your title is "{title}". To remove it, type `title clear`.',
  noTitle: 'You have no title. To take one, type "title" and then the words.',
  plainTitle: "A title may have only letters, digits, spaces, apostrophes and hyphens.",
  officialTitle: "That title could pass for the game or its staff.",
  rudeTitle: "That title could give offence.",
  descriptionIs: "Those who look at you read: {description}",
  noDescription: 'You have no description. To write one, type "describe" and then the words.',
  pronouns: "{pronouns, select, he {he/him} she {she/her} it {it/its} other {they/them}}",
  pronounsAre: "Your pronouns are {pronouns}.",
  whichPronouns: "Choose from {choices}.",
  briefOn: "You will skip the description of each room that you enter. `look` still shows it.",
  briefOff: "You will see the description of each room that you enter.",
  briefHow: "Type `brief on` or `brief off`.",
});

export const afkSays = defineSentences("profile.afk", {
  note: "afk",
  begun: "You are away from the keyboard until your next command.",
  ended: "You are back at the keyboard.",
  away: "{player} is away from the keyboard.",
  awayBecause: '{player} is away from the keyboard: <speech>"{message}"</speech>',
});

export const fingerSays = defineSentences("profile.finger", {
  whom: "Whom do you want to know about?",
  nobody: "Nobody has that name. Type it in full.",
  pronouns: "<muted>Pronouns:</muted> {pronouns}",
  playing: "Playing now.",
  lastHere:
    "Last here {days, plural, =0 {less than a day ago} one {# day ago} other {# days ago}}.",
  notSeen: "Nowhere to be seen.",
});

export const clearingSays = defineSentences("profile.clearing", {
  usage: 'Type "@profile NAME", or "@profile NAME clear" and then title, description or afk.',
  field: "{field, select, title {title} description {description} other {afk message}}",
  entry: "<muted>{field}:</muted> {words} {clear}",
  clear: "[clear]",
  blank: "{name} has written nothing.",
  outranked: "{name} has a higher role than you.",
  nothing: "{name} has no {field}.",
  cleared: "You clear the {field} of {name}.",
  notice: "A moderator has removed your {field}.",
});

export const shoutSays = defineSentences("profile.shout", {
  what: "Shout what?",
  you: 'You shout, <speech>"{words}"</speech>',
  others: '{speaker} shouts, <speech>"{words}"</speech>',
  hoarse: "You need another {time} to get your breath back.",
});

export const recallSays = defineSentences("profile.recall", {
  notHere: "You cannot recall from here.",
  already: "You are there already.",
  tooSoon: "You can recall again in {time}.",
  you: "You close your eyes, and think hard of somewhere else.",
  departure: "{actor} fades from sight.",
  arrival: "{actor} fades into view.",
});

export const feedbackSays = defineSentences("profile.feedback", {
  sort: "{sort, select, bug {bug report} typo {typo report} other {idea}}",
  what: 'Type "{verb}" and then what you want the staff to know.',
  saved: "Thank you. Your {sort} is saved for the staff, with your name and this room.",
  again: "You have sent that already, and it is still waiting for the staff.",
  tooManyOwn: "That was not saved, since {most} of your notes are waiting for the staff already.",
  full: "That was not saved, since the staff's list is full. Please try another day.",
  arrived: "{author} has sent in a note: {command}",
  waiting:
    "{count, plural, one {# note from a player is} other {# notes from players are}} waiting: {command}",
  heading: "<title>Feedback, page {page} of {pages}</title>",
  entry: "<strong>{number}.</strong> {author}'s {sort}, {date}, in {room}: {words} {close}",
  close: "[close]",
  next: "More: {command}",
  none: "There is nothing on that page.",
  unknown: "No open note has the number {number}.",
  closed: "Closed: {numbers}.",
  usage:
    'Type "@feedback", with bug, typo or idea and a page if you like, or "@feedback close NUMBER".',
});
