import { defineSentences } from "../../engine/words/sentences.ts";

/** About the connection itself. The transports say some of these. */
export const sessionSays = defineSentences("session", {
  answerOneOf: "Answer {choices}.",
  answerFirst: "That was not run, because a question came first.",
  cancel: "cancel",
  wayOut: 'To give no answer, type "{cancel}".',
  cancelled: "Cancelled.",
  tooManyConnections: "The limit of {most} connections from one address was met.",
  paused:
    "The world is paused, because its database is away. Nothing is lost, and play will resume by itself.",
  resumed: "The database is back, and the world moves again.",
  stopping: "The server is stopping. Goodbye for now: all that you were told is saved.",
  tooManyCommands:
    "That line was not run: the limit is {rate} commands a second, in bursts of {burst}, with {waiting} waiting their turn.",
  lineTooLong: "That line was not run: a line may hold at most {most} characters.",
  frameTooLarge: "That was not run: a frame may hold at most {most} bytes.",
  stillHere: "Still here.",
});
