import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled } from "../../engine/words/spans.ts";
import { handOn } from "../characters/hand-on.ts";
import { findPlayerFor, playerName, playerNameFor } from "../matching/find-in-world.ts";
import { sendSpeech } from "./heard.ts";
import { echo, Hearing, hearingOf, ignores, shutsOut, spoken } from "./hearing.ts";
import { holdTell, holdUnlessReceived } from "./held-tells.ts";
import { emote, maySpeak, say, Told } from "./speech.ts";
import { speechSays, tellSays } from "./speech-sentences.ts";
import { talk } from "./talk.ts";

export const speechCommands: readonly Command[] = [
  defineCommand({
    name: "say",
    aliases: ["'"],
    usage: "say WORDS",
    topic: "talking",
    quiet: true,
    help: "Speaks to everyone in the room.",
    guards: [needsArgs(speechSays.sayWhat())],
    run: ({ actor, args }) => say(actor, args.replace(/^"([^"]+)"$/, "$1")),
  }),

  defineCommand({
    name: "hello",
    aliases: ["hi"],
    exact: true,
    topic: "talking",
    quiet: true,
    help: "Greets the room. To say anything else, use `say WORDS`.",
    run(context) {
      const { actor, args: words } = context;
      const greeting = words === "" ? speechSays.hello() : speechSays.helloTo({ words });
      handOn(context, "say", plainWords(actor, greeting));
    },
  }),

  defineCommand({
    name: "emote",
    aliases: [":", "me"],
    usage: "emote DEED",
    topic: "talking",
    quiet: true,
    help: "Shows the room your name and then your words, as in `emote waves`.",
    guards: [needsArgs(speechSays.emoteWhat())],
    run: ({ actor, args }) => emote(actor, args),
  }),

  defineCommand({
    name: "tell",
    aliases: ["whisper"],
    usage: "tell PLAYER WORDS",
    topic: "talking",
    quiet: true,
    help: "Speaks to one player, wherever they are. If they have lost their connection, they get it when they next play.",
    guards: [needsArgs(tellSays.whomWhat())],
    run({ actor, args }) {
      const [name, words] = firstWord(args);
      const listener = findPlayerFor(actor, name.replace(/[,:]$/, "")) ?? refuse(tellSays.nobody());
      if (words === "") refuse(tellSays.what({ listener: playerName(listener) }));
      tell(actor, listener, words);
    },
  }),

  defineCommand({
    name: "reply",
    usage: "reply WORDS",
    topic: "talking",
    quiet: true,
    help: "Answers the last player who told you something.",
    guards: [needsArgs(tellSays.replyWhat())],
    run({ world, actor, args }) {
      const { id, name } = actor.find(Hearing)?.state.lastTeller ?? refuse(tellSays.noTeller());
      const listener = world.things.find(id);
      if (!listener?.parent) refuse(tellSays.tellerGone({ name }));
      // By the name that they spoke under: their present one might unmask them.
      tell(actor, listener, args, styled("player", name));
    },
  }),

  talk,
];

function tell(speaker: Thing, to: Thing, typed: string, listener = playerName(to)): void {
  if (!maySpeak(speaker, { to })) return;
  const words = speechSays.quoted({ words: typed });
  if (ignores(speaker, to.id)) refuse(tellSays.youIgnore({ listener }));
  if (shutsOut(to, speaker)) refuse(tellSays.ignoresYou({ listener }));
  if (!to.session && !holdTell(speaker, to, typed)) refuse(tellSays.tooManyHeld({ listener }));
  echo(speaker, tellSays.youTell({ listener, words }), "tell");
  const line = tellSays.tellsYou({ speaker: playerName(speaker), words });
  if (to.session) sendSpeech(speaker, [to], spoken(line, "tell"));
  else speaker.tell(tellSays.held({ listener }));
  holdUnlessReceived(speaker, to, typed);
  hearingOf(to).update({
    lastTeller: { id: speaker.id, name: playerNameFor(to, speaker) },
  });
  to.publish(Told, { speaker, listener: to, words: typed });
}
