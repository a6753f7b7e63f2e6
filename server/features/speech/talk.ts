import { defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord, splitAt } from "../../engine/commands/parser.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { text, the } from "../../engine/text/text.ts";
import { Player } from "../characters/player.ts";
import { findAll, findOne } from "../matching/matcher.ts";
import { nearby } from "../matching/searches.ts";

/** Reaches whoever was spoken to, and nobody else. A listener that gives an answer calls `answered`. */
export const Asked = defineEvent<{
  readonly actor: Thing;
  readonly listener: Thing;
  readonly topic: string | undefined;
  readonly answered: () => void;
}>("asked");

export const talk = defineCommand({
  name: "talk",
  aliases: ["ask", "greet"],
  usage: ["ask SOMEONE about TOPIC", "talk to SOMEONE"],
  topic: "talking",
  help: "Has a word with one of the world's people. For other players, use `say WORDS`.",
  guards: [needsArgs("Talk to whom?")],
  run({ actor, args }) {
    const [listener, topic] = readQuestion(actor, args.replace(/^(to|with)\s+/i, ""));
    if (listener.has(Player)) refuse(`To talk to ${listener.name}, type "say" and your words.`);
    let isAnswered = false;
    const answered = (): void => {
      isAnswered = true;
    };
    listener.publish(Asked, { actor, listener, topic, answered });
    if (!isAnswered)
      actor.tell(text`${the(listener)} has nothing to say${topic ? " about that" : ""}.`);
  },
});

/** Reads "old keeper", "old keeper about the key" and "keeper key". */
function readQuestion(actor: Thing, args: string): [listener: Thing, topic: string | undefined] {
  const present = nearby(actor);
  const [whom, topic] = splitAt(args, ["about", "for"]);
  const [first, rest] = firstWord(args);
  const [leading] = findAll(whom, present).length > 0 ? [] : findAll(first, present);
  return leading ? [leading, rest] : [findOne(whom, present), topic];
}
