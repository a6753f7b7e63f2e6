import { defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord, withoutLeading } from "../../engine/commands/parser.ts";
import { askForMore } from "../../engine/commands/unfinished.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { the } from "../../engine/text/the.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { isCharacter } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { cutsAt } from "../matching/clauses.ts";
import { findOne } from "../matching/matcher.ts";
import { nearby } from "../matching/searches.ts";
import { cutsAfterName, namesSomething } from "../matching/two-names.ts";

/** Reaches whoever was spoken to, and nobody else. A listener that gives an answer calls `answered`. */
export const Asked = defineEvent<{
  readonly actor: Thing;
  readonly listener: Thing;
  readonly topic: string | undefined;
  readonly answered: () => void;
}>("asked");

export const talkSays = defineSentences("talk", {
  whom: "Talk to whom?",
  toPlayer: 'To talk to {listener}, type "say" and your words.',
  nothing: "{listener} has nothing to say.",
  nothingOnTopic: "{listener} has nothing to say about that.",
});

export const talk = defineCommand({
  name: "talk",
  aliases: ["ask", "greet"],
  usage: ["ask SOMEONE about TOPIC", "talk to SOMEONE"],
  topic: "talking",
  help: "Has a word with one of the world's people. For other players, use `say WORDS`.",
  guards: [needsArgs(talkSays.whom())],
  run({ world, actor, args }) {
    const toward = smallWords(languageOf(world), "to", "with");
    if (toward.includes(args.toLowerCase())) askForMore(talkSays.whom());
    const question = withoutLeading(args, toward);
    const [listener, topic] = readQuestion(actor, question);
    if (listener.has(Player)) refuse(talkSays.toPlayer({ listener }));
    let isAnswered = false;
    const answered = (): void => {
      isAnswered = true;
    };
    listener.publish(Asked, { actor, listener, topic, answered });
    const shrug = topic ? talkSays.nothingOnTopic : talkSays.nothing;
    if (!isAnswered) actor.tell(shrug({ listener: the(listener) }));
  },
});

/** Reads "old keeper", "old keeper about the key" and "keeper key". */
function readQuestion(actor: Thing, args: string): [listener: Thing, topic: string | undefined] {
  const canActOn = (thing: Thing): boolean => !thing.has(Player);
  const present = { ...nearby(actor), canActOn, prefer: [isCharacter] };
  const language = languageOf(actor.world);
  const [asked] = cutsAt(args, smallWords(language, "about", "for"));
  const readings = [
    [args, undefined] as const,
    ...(asked ? [asked] : cutsAfterName(args).reverse()),
  ];
  const [whom, topic] = readings.find(([name]) => namesSomething(name, present)) ?? asked ?? [args];
  // In "keeper and miller", there is no topic.
  const isList = !asked && meantBy(language, firstWord(topic ?? "")[0], ["and"]);
  return [findOne(isList ? args : whom, present), topic];
}
