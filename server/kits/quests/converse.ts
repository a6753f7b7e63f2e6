import {
  canSee,
  conditionHolds,
  defineCommand,
  defineHandler,
  defineService,
  definitionsIn,
  entriesFor,
  firstWord,
  link,
  type Message,
  Player,
  reference,
  refuse,
  roomOf,
  runCalls,
  type Thing,
  tellReason,
  the,
} from "hearthwild";
import { type Choice, Conversations, MOST_CHOICES } from "./conversation.ts";
import { talkSays as says } from "./sentences.ts";

/** A question that waits for a player's answer. */
interface Question {
  readonly key: string;
  readonly node: string;
  readonly speaker: string;
  /** The choices as they were shown, each as JSON, so that an edit cannot change what a number means. */
  readonly choices: readonly string[];
  /** Its links carry this, so an old one answers no later question. */
  readonly stamp: string;
}

/** They are not saved: after a restart, the player talks again. */
const Questions = defineService(() => ({
  asked: 0,
  of: new WeakMap<Thing, Question | undefined>(),
}));

export const converse = defineHandler({
  name: "converse",
  summary: "Opens a conversation with the actor, and ends the chain",
  args: { conversation: reference("conversation", { farReaching: true }) },
  run({ self, actor, args }) {
    if (!actor?.has(Player) || !entriesFor(self, Conversations).has(args.conversation))
      return false;
    const reason = enter(actor, self, args.conversation, "start");
    tellReason(actor, reason);
    return true;
  },
});

export const respond = defineCommand({
  name: "respond",
  aliases: Array.from({ length: MOST_CHOICES }, (_, index) => String(index + 1)),
  usage: "respond NUMBER",
  topic: "talking",
  quiet: true,
  help: "Gives one of the numbered answers in a conversation. The number alone will do, or a click.",
  run({ world, actor, verb, args }) {
    const [number, stamp] = firstWord(/^\d$/.test(verb) ? verb : args);
    const question = world.use(Questions).of.get(actor);
    if (stamp.startsWith("#") && stamp !== `#${question?.stamp}`) refuse(says.stale());
    const speaker = question && world.things.find(question.speaker);
    if (!question || !speaker || !isAtHand(actor, speaker)) refuse(says.none());
    const { key, node, choices } = question;
    const shown = choices[Number(number) - 1] ?? refuse(says.pick({ count: choices.length }));
    const choice =
      choicesAt(actor, key, node).find((each) => JSON.stringify(each) === shown) ??
      refuse(says.stale());
    if (!conditionHolds(choice.if ?? {}, speaker, { actor })) refuse(says.stale());

    ask(actor, undefined);
    actor.tell(says.youSay({ speaker: the(speaker), words: choice.say.trim() }));
    const reason =
      runCalls(speaker, choice.do ?? [], { actor }) ??
      (choice.to === undefined ? undefined : enter(actor, speaker, key, choice.to));
    if (reason !== undefined) refuse(reason);
  },
});

/** @returns the reason, if the node's calls could not be made. */
function enter(actor: Thing, speaker: Thing, key: string, node: string): Message | undefined {
  const { world } = actor;
  const { text, do: calls = [] } = definitionsIn(world, Conversations).get(key)?.nodes[node] ?? {};
  const words = text === undefined ? [] : [{ call: "tell", with: { text } }];
  const reason = runCalls(speaker, [...words, ...calls], { actor });
  if (reason !== undefined) return reason;

  const choices = choicesAt(actor, key, node)
    .filter(
      (choice) => isAtHand(actor, speaker) && conditionHolds(choice.if ?? {}, speaker, { actor }),
    )
    .slice(0, MOST_CHOICES);
  const stamp = `${world.clock.now().toString(36)}-${++world.use(Questions).asked}`;
  const shown = choices.map((choice) => JSON.stringify(choice));
  const question = { key, node, speaker: speaker.id, choices: shown, stamp };
  ask(actor, choices.length > 0 ? question : undefined);
  choices.forEach(({ say }, index) => {
    const number = index + 1;
    actor.tell(says.choice({ number, choice: link(`respond ${number} #${stamp}`, say.trim()) }));
  });
  return undefined;
}

/** A node's own, and then those of the node that it goes back to, but for any that lead here again. */
function choicesAt({ world }: Thing, key: string, name: string): Choice[] {
  const nodes = definitionsIn(world, Conversations).get(key)?.nodes ?? {};
  const { choices = [], back } = nodes[name] ?? {};
  const earlier = back === undefined ? [] : (nodes[back]?.choices ?? []);
  return [...choices, ...earlier.filter(({ to }) => to !== name)];
}

function isAtHand(player: Thing, speaker: Thing): boolean {
  return speaker.exists && roomOf(speaker) === player.parent && canSee(player, speaker);
}

function ask(player: Thing, question: Question | undefined): void {
  const { of } = player.world.use(Questions);
  const before = of.get(player);
  player.world.journal.onRollback(() => of.set(player, before));
  of.set(player, question);
}
