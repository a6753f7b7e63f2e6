import { type Command, defineCommand } from "../commands/command.ts";
import { needsArgs } from "../commands/guards.ts";
import { firstWord } from "../commands/parser.ts";
import { refuse } from "../core/refusal.ts";
import { findPlayer } from "../players/find-player.ts";
import { styled, text } from "../text/text.ts";
import { emote, quoted, say } from "./speech.ts";
import { talk } from "./talk.ts";

export const speechCommands: readonly Command[] = [
  defineCommand({
    name: "say",
    aliases: ["'"],
    usage: "say WORDS",
    topic: "talking",
    help: "Speaks to everyone in the room.",
    guards: [needsArgs("Say what?")],
    run: ({ actor, args }) => say(actor, args),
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
      if (words === "") refuse(`Tell ${listener.name} what?`);
      if (!listener.session)
        refuse(`${listener.name} has lost their connection, and would not hear you.`);
      actor.tell(text`You tell ${styled("player", listener.name)}, ${quoted(words)}`, "tell");
      listener.tell(text`${styled("player", actor.name)} tells you, ${quoted(words)}`, "tell");
    },
  }),

  talk,
];
