import { defineSentences } from "hearthwild";

export const writingSays = defineSentences("post", {
  someone: "someone",
  age: "{unit, select, now {just now} minute {{count, plural, one {# minute} other {# minutes}} ago} hour {{count, plural, one {# hour} other {# hours}} ago} other {{count, plural, one {# day} other {# days}} ago}}",
  answerTo: "Re: {subject}",
  text: "{text}",
  reported: "{writer} wrote, under “{subject}”: {text}",
  reportedSubject: "{writer} wrote a subject: “{subject}”",
  new: "<good>new</good>",
  ask: "Write your text, or cancel:",
  empty: "You wrote nothing, so nothing has gone.",
  longSubject: "A subject may have {most} characters. Put an = between it and the text.",
  longText: "That is {length, number} characters, and the most is {most, number}.",
  tooFast: "You may write {most} letters and notes in a minute. Try again in {time}.",
});
