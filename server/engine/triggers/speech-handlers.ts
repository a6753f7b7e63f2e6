import { z } from "zod";
import { isSameOrPlural } from "../commands/matcher.ts";
import { asList, oneOrMany } from "../schema/marks.ts";
import { roomOf } from "../space/room.ts";
import { emote, say } from "../speech/speech.ts";
import { announce } from "../text/announce.ts";
import { wordsOf } from "../text/english.ts";
import { prose, text } from "../text/text.ts";
import { flagValue, hasFlag } from "./flags.ts";
import { defineHandler, type Handler } from "./handler.ts";
import { lines, pickLine, sayLine } from "./lines.ts";

export const speechHandlers: readonly Handler[] = [
  defineHandler({
    name: "say",
    summary: "Says something aloud",
    args: { text: lines },
    run: (context) => sayLine(context, context.args.text),
  }),

  defineHandler({
    name: "emote",
    summary: "Shows the room its name, and then the text",
    args: { text: lines },
    run: (context) => emote(context.self, pickLine(context, context.args.text)),
  }),

  defineHandler({
    name: "show",
    summary: "Shows plain narration to the actor, or to the whole room",
    args: {
      text: lines,
      to: z.enum(["actor", "room"]).optional().describe("By default the actor, if there is one"),
    },
    run(context) {
      const { self, actor, args } = context;
      const message = prose(pickLine(context, args.text));
      if (actor && args.to !== "room") actor.tell(message);
      else announce(roomOf(self), message);
    },
  }),

  defineHandler({
    name: "reply",
    summary: "Answers speech that has one of the keywords in it, and ends the chain",
    on: ["heard"],
    args: {
      keywords: oneOrMany(z.string()).describe("Words or phrases, in any letter case"),
      text: lines,
    },
    run(context) {
      const heard = wordsOf(context.words ?? "");
      if (!asList(context.args.keywords).some((keyword) => includesPhrase(heard, wordsOf(keyword))))
        return false;
      sayLine(context, context.args.text);
      return true;
    },
  }),

  defineHandler({
    name: "thank",
    summary:
      "Thanks the actor: aloud with the flag `vocal`, and with a gesture given by the flag `emote=VERB`",
    run({ self, actor }) {
      if (!actor) return false;
      const gesture = flagValue(self, "thank/emote");
      if (hasFlag(self, "thank/vocal")) say(self, `Thank you, ${actor.name}.`);
      else actor.tell(text`${self} thanks you.`);
      if (gesture) emote(self, thirdPerson(gesture));
    },
  }),
];

function includesPhrase(heard: readonly string[], phrase: readonly string[]): boolean {
  return (
    phrase.length > 0 &&
    heard.some((_, start) =>
      phrase.every((word, index) => isSameOrPlural(heard[start + index] ?? "", word)),
    )
  );
}

/** "bow deeply" becomes "bows deeply"; "bows" stays as it is. */
function thirdPerson(gesture: string): string {
  return gesture.replace(/^\S+/, (verb) => {
    if (/(ss|sh|ch|x|z|o)$/.test(verb)) return `${verb}es`;
    return verb.endsWith("s") ? verb : `${verb.replace(/([^aeiou])y$/, "$1ie")}s`;
  });
}
