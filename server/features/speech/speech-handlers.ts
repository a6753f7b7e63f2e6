import { z } from "zod";
import { flagValue, hasFlag } from "../../engine/chains/flags.ts";
import { defineHandler, type Handler } from "../../engine/chains/handler.ts";
import { keywords, mentions } from "../../engine/chains/keywords.ts";
import { lineChoices, pickLine, pickMessage } from "../../engine/chains/lines.ts";
import { runChain } from "../../engine/chains/run-chain.ts";
import { plainNameOf } from "../../engine/core/names.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { kindToMatch } from "../../engine/schema/marks.ts";
import { announce } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { occupantsOf, roomOf } from "../space/room.ts";
import { sayLine } from "./say-line.ts";
import { emote, sayTo } from "./speech.ts";
import { speechSays } from "./speech-sentences.ts";

export const speechHandlers: readonly Handler[] = [
  defineHandler({
    name: "say",
    onlyWords: true,
    summary: "Says something aloud",
    args: { text: lineChoices },
    run: (context) => sayLine(context, context.args.text),
  }),

  defineHandler({
    name: "tell",
    onlyWords: true,
    summary: "Says something to the actor alone",
    args: { text: lineChoices },
    run(context) {
      const { self, actor, args } = context;
      if (!actor) return false;
      const words = speechSays.quoted({ words: pickMessage(context, args.text) });
      actor.tell(speechSays.saysToYou({ speaker: the(self), words }), "tell");
    },
  }),

  defineHandler({
    name: "answer",
    onlyWords: true,
    summary: "Runs an `asked` chain as if the actor had asked, so that several events can share it",
    args: {
      about: z.string().optional().describe("The topic. By default, the words that were heard"),
      by: kindToMatch.optional().describe("Something of this kind in the room. By default, itself"),
    },
    run({ self, actor, words, args: { about = words, by } }) {
      const room = roomOf(self);
      const speaker = by ? room && occupantsOf(room).find((thing) => thing.is(by)) : self;
      if (!speaker || !runChain(speaker, "asked", { actor, words: about })) return false;
    },
  }),

  defineHandler({
    name: "emote",
    onlyWords: true,
    summary: "Shows the room its name, and then the text",
    args: { text: lineChoices },
    run: (context) => emote(context.self, pickLine(context, context.args.text)),
  }),

  defineHandler({
    name: "show",
    onlyWords: true,
    summary: "Shows plain narration to the actor, or to the whole room",
    args: {
      text: lineChoices,
      to: z.enum(["actor", "room"]).optional().describe("By default the actor, if there is one"),
    },
    run(context) {
      const { self, actor, args } = context;
      const message = pickMessage(context, args.text);
      if (actor && args.to !== "room") actor.tell(message);
      else announce(roomOf(self), message);
    },
  }),

  defineHandler({
    name: "reply",
    onlyWords: true,
    summary: "Answers speech that has one of the keywords in it, and ends the chain",
    on: ["heard", "asked"],
    args: { keywords, text: lineChoices },
    run(context) {
      if (!mentions(context.words, context.args.keywords)) return false;
      sayLine(context, context.args.text);
      return true;
    },
  }),

  defineHandler({
    name: "thank",
    onlyWords: true,
    summary:
      "Thanks the actor: aloud with the flag `vocal`, and with a gesture given by the flag `emote=VERB`",
    run({ self, actor }) {
      if (!actor) return false;
      const gesture = flagValue(self, "thank/emote");
      if (hasFlag(self, "thank/vocal"))
        sayTo(actor, self, speechSays.thankYou({ actor: plainNameOf(actor) }));
      else actor.tell(speechSays.thanksYou({ speaker: self }));
      if (gesture) emote(self, languageOf(self.world).thirdPerson(gesture));
    },
  }),
];
