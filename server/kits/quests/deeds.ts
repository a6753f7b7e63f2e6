// The goals that are met by doing something, which the kit hears of as triggers.

import {
  type Binding,
  chainOf,
  conditionHolds,
  defineService,
  type Message,
  mentions,
  type PayloadOf,
  Player,
  type Thing,
  type Triggered,
  tellReason,
  tryDeed,
} from "hearthwild";
import { begin, meet, type Scene, tellNews } from "./advance.ts";
import { isWanted, takeWanted } from "./bring.ts";
import { givenBy, isAwaited } from "./catalogue.ts";
import { goalLine, nextLines, titleOf } from "./journal.ts";
import {
  has,
  isLive,
  mark,
  mayBegin,
  nextStep,
  openGoals,
  standingIn,
  tallyOf,
} from "./progress.ts";
import type { Goal, Quest } from "./quest.ts";
import { says } from "./sentences.ts";
import { settleLater } from "./settle.ts";
import { questsInPlay } from "./watch.ts";

type Deed = PayloadOf<typeof Triggered>;

/** Those who are being answered. An `answer` among a quest's calls is no second question. */
const Asking = defineService(() => new Set<Thing>());

export function hearDeed(deed: Deed): void {
  const { actor: player } = deed.occasion;
  if (!player?.has(Player) || !player.parent) return;
  settleLater(player);
  if (!isAwaited(player.world, deed.trigger)) return;
  if (deed.trigger !== "asked") {
    // What was brought is gone, so the Thing's own chain has nothing to take.
    const hasCounted = advance(player, deed);
    if (hasCounted && deed.trigger === "item_offered" && !deed.occasion.item?.exists)
      deed.handled();
    return;
  }
  const asking = player.world.use(Asking);
  if (asking.has(player)) return;
  asking.add(player);
  try {
    const isAside = hasOwnAnswer(deed);
    if (advance(player, deed, isAside)) deed.handled();
    else if (!isAside && (offer(player, deed.self) || remind(player, deed.self))) deed.handled();
  } finally {
    asking.delete(player);
  }
}

/** Is it a question about something that the speaker's own bindings have an answer to? */
function hasOwnAnswer({ self, occasion }: Deed): boolean {
  // With no topic, `talk` asks about "hello".
  if (occasion.words === "hello") return false;
  const answers = ({ if: condition, with: args }: Binding): boolean => {
    const topics = (condition?.says ?? args?.keywords) as string | string[] | undefined;
    if (topics === undefined || !mentions(occasion.words, topics)) return false;
    return conditionHolds({ ...condition, chance: undefined }, self, occasion);
  };
  const replies = chainOf(self, "heard").filter(({ call }) => call !== "answer");
  return [...chainOf(self, "asked"), ...replies].some(answers);
}

/** An aside counts only toward a goal that names a topic. @returns whether it counted toward any. */
function advance(player: Thing, deed: Deed, isAside = false): boolean {
  const isMeeting = deed.trigger === "asked" || deed.trigger === "item_offered";
  let hasCounted = false;
  for (const quest of questsInPlay(player)) {
    if (!isLive(player, quest)) continue;
    const scene = { player, quest, speaker: isMeeting ? deed.self : undefined };
    for (const goal of openGoals(player, quest, nextStep(player, quest))) {
      if (has(player, quest, goal.name) || !concerns(deed, quest, goal)) continue;
      if (isAside && !goal.if?.says) continue;
      if (goal.bring && !isWanted(scene, goal, deed.occasion.item)) continue;
      if (!conditionHolds(goal.if ?? {}, deed.self, deed.occasion)) continue;
      hasCounted = true;
      const reason = tryDeed(player.world, () =>
        count(scene, goal, goal.bring ? takeWanted(scene, goal, deed.occasion.item) : 1),
      );
      if (reason === undefined) continue;
      // A kill may not be there to make again, so it is kept until its calls can be made.
      if (!isMeeting) mark(player, quest, `${goal.name}.count=${goal.count ?? 1}`);
      else tellReason(player, reason);
      if (goal.bring) deed.handled();
    }
  }
  return hasCounted;
}

function concerns({ trigger, self }: Deed, quest: Quest, goal: Goal): boolean {
  const is = (kind: string | undefined): boolean => kind === undefined || self.is(kind);
  if (goal.bring)
    return (trigger === "asked" || trigger === "item_offered") && is(goal.to ?? quest.giver);
  if (goal.talk) return trigger === "asked" && is(goal.talk);
  if (goal.kill) return trigger === "died" && is(goal.kill);
  return trigger === goal.on && is(goal.of);
}

function count(scene: Scene, goal: Goal, more: number): Message | undefined {
  const { player, quest } = scene;
  const tally = tallyOf(player, quest, goal) + more;
  if (tally >= (goal.count ?? 1)) return meet(scene, goal);
  mark(player, quest, `${goal.name}.count=${tally}`);
  const isWholeStep = goal === nextStep(player, quest);
  const progress = isWholeStep
    ? says.tally({ done: tally, count: goal.count ?? 1 })
    : goalLine(player, quest, goal);
  tellNews(scene, [says.counted({ title: titleOf(quest), goal: progress })]);
  return undefined;
}

/** One quest at a time, and what is new before what was abandoned. */
function offer(player: Thing, speaker: Thing): boolean {
  const open = givenBy(speaker, player).filter((quest) => mayBegin(player, quest));
  const quest = open.find((each) => standingIn(player, each) === "new") ?? open[0];
  const reason = quest && begin({ player, quest, speaker });
  tellReason(player, reason);
  return quest !== undefined;
}

/** For a giver who has no words of its own. */
function remind(player: Thing, speaker: Thing): boolean {
  if (chainOf(speaker, "asked").length > 0) return false;
  const begun = givenBy(speaker, player).filter((quest) => standingIn(player, quest) === "begun");
  for (const line of begun.flatMap((quest) => nextLines(player, quest))) player.tell(line);
  return begun.length > 0;
}
