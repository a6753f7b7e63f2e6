import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled, text } from "../../engine/text/text.ts";
import { findPlayer } from "../characters/find-player.ts";
import { usernameOf } from "../characters/player.ts";
import { Hearing, hearingOf, ignores } from "./hearing.ts";
import { emote, maySpeak, quoted, say } from "./speech.ts";
import { talk } from "./talk.ts";

export const speechCommands: readonly Command[] = [
  defineCommand({
    name: "say",
    aliases: ["'"],
    usage: "say WORDS",
    topic: "talking",
    help: "Speaks to everyone in the room.",
    guards: [needsArgs("Say what?")],
    run: ({ actor, args }) => say(actor, args.replace(/^"([^"]+)"$/, "$1")),
  }),

  defineCommand({
    name: "hello",
    aliases: ["hi"],
    exact: true,
    topic: "talking",
    help: "Greets the room. To say anything else, use `say WORDS`.",
    run: ({ actor, args }) => say(actor, args === "" ? "Hello." : `Hello, ${args}`),
  }),

  defineCommand({
    name: "emote",
    aliases: [":", "me"],
    usage: "emote DEED",
    topic: "talking",
    help: "Shows the room your name and then your words, as in `emote waves`.",
    guards: [needsArgs("Emote what?")],
    run: ({ actor, args }) => emote(actor, args),
  }),

  defineCommand({
    name: "tell",
    aliases: ["whisper"],
    usage: "tell PLAYER WORDS",
    topic: "talking",
    help: "Speaks to one player, wherever they are.",
    guards: [needsArgs("Tell whom what?")],
    run({ world, actor, args }) {
      const [name, words] = firstWord(args);
      const listener =
        findPlayer(world, name.replace(/[,:]$/, "")) ?? refuse("Nobody by that name is playing.");
      if (words === "") refuse(`Tell ${usernameOf(listener)} what?`);
      tell(actor, listener, words);
    },
  }),

  defineCommand({
    name: "reply",
    usage: "reply WORDS",
    topic: "talking",
    help: "Answers the last player who told you something.",
    guards: [needsArgs("Reply what?")],
    run({ world, actor, args }) {
      const { id, name } =
        actor.find(Hearing)?.state.lastTeller ?? refuse("Nobody has told you anything yet.");
      const listener = world.things.find(id);
      tell(actor, listener?.parent ? listener : refuse(`${name} is no longer playing.`), args);
    },
  }),

  talk,
];

function tell(speaker: Thing, listener: Thing, words: string): void {
  if (!maySpeak(speaker)) return;
  if (ignores(speaker, listener.id))
    refuse(
      `You are ignoring ${usernameOf(listener)}, who could not answer. Type "unignore ${usernameOf(listener)}" first.`,
    );
  if (ignores(listener, speaker.id)) refuse(`${usernameOf(listener)} is not listening to you.`);
  if (!listener.session)
    refuse(`${usernameOf(listener)} has lost their connection, and would not hear you.`);
  speaker.tell(text`You tell ${styled("player", usernameOf(listener))}, ${quoted(words)}`, "tell");
  listener.tell(text`${styled("player", usernameOf(speaker))} tells you, ${quoted(words)}`, "tell");
  hearingOf(listener).update({ lastTeller: { id: speaker.id, name: usernameOf(speaker) } });
}
