// The goals that are met by doing something, which the kit hears of as triggers.

import {
  chainOf,
  conditionHolds,
  defineService,
  isWorn,
  type Message,
  type PayloadOf,
  Player,
  type Thing,
  type Triggered,
  tryDeed,
} from "hearthwild";
import { begin, meet, type Scene, tellNews } from "./advance.ts";
import { questsFor } from "./catalogue.ts";
import { goalLine, nextLines, titleOf } from "./journal.ts";
import {
  carriedOf,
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

type Deed = PayloadOf<typeof Triggered>;

/** Those who are being answered. An `answer` among a quest's calls is no second question. */
const Asking = defineService(() => new Set<Thing>());

export function hearDeed(deed: Deed): void {
  const { actor: player } = deed.occasion;
  if (!player?.has(Player) || !player.parent) return;
  settleLater(player);
  if (deed.trigger !== "asked") {
    // What was brought is gone, so the Thing's own chain has nothing to take.
    if (advance(player, deed) && deed.trigger === "item_offered" && !deed.occasion.item?.exists)
      deed.handled();
    return;
  }
  const asking = player.world.use(Asking);
  if (asking.has(player)) return;
  asking.add(player);
  try {
    if (advance(player, deed) || offer(player, deed.self) || remind(player, deed.self))
      deed.handled();
  } finally {
    asking.delete(player);
  }
}

/** @returns whether it counted toward any goal. */
function advance(player: Thing, deed: Deed): boolean {
  const isMeeting = deed.trigger === "asked" || deed.trigger === "item_offered";
  let hasCounted = false;
  for (const quest of questsFor(player)) {
    if (!isLive(player, quest)) continue;
    const scene = { player, quest, speaker: isMeeting ? deed.self : undefined };
    for (const goal of openGoals(player, quest, nextStep(player, quest))) {
      if (has(player, quest, goal.name) || !concerns(deed, quest, goal)) continue;
      const items = goal.bring ? toHandOver(scene, goal, deed) : undefined;
      if (items?.length === 0 || !conditionHolds(goal.if ?? {}, deed.self, deed.occasion)) continue;
      hasCounted = true;
      const reason = tryDeed(player.world, () => count(scene, goal, items));
      if (reason === undefined) continue;
      player.tell(reason, "error");
      if (items) deed.handled();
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

/** What was held out, or in talk all that is still wanted and not in use. */
function toHandOver({ player, quest }: Scene, goal: Goal, { trigger, occasion }: Deed): Thing[] {
  const carried = carriedOf(player, goal.bring ?? "");
  if (trigger === "item_offered") return carried.filter((item) => item === occasion.item);
  const wanted = Math.max(1, (goal.count ?? 1) - tallyOf(player, quest, goal));
  return carried.filter((item) => !isWorn(item)).slice(0, wanted);
}

function count(scene: Scene, goal: Goal, items?: readonly Thing[]): Message | undefined {
  const { player, quest, speaker = player } = scene;
  for (const item of items ?? []) {
    player.tell(says.handedOver({ item, receiver: speaker }));
    // Only the item itself is wanted.
    for (const inside of item.children) inside.placeIn(player);
    item.destroy();
  }
  const tally = tallyOf(player, quest, goal) + (items?.length ?? 1);
  if (tally >= (goal.count ?? 1)) return meet(scene, goal);
  mark(player, quest, `${goal.name}.count=${tally}`);
  tellNews(scene, [says.counted({ title: titleOf(quest), goal: goalLine(player, quest, goal) })]);
  return undefined;
}

/** One quest at a time, and what is new before what was abandoned. */
function offer(player: Thing, speaker: Thing): boolean {
  const open = givenBy(speaker, player).filter((quest) => mayBegin(player, quest));
  const quest = open.find((each) => standingIn(player, each) === "new") ?? open[0];
  const reason = quest && begin({ player, quest, speaker });
  if (reason !== undefined) player.tell(reason, "error");
  return quest !== undefined;
}

/** For a giver who has no words of its own. */
function remind(player: Thing, speaker: Thing): boolean {
  if (chainOf(speaker, "asked").length > 0) return false;
  const begun = givenBy(speaker, player).filter((quest) => standingIn(player, quest) === "begun");
  for (const line of begun.flatMap((quest) => nextLines(player, quest))) player.tell(line);
  return begun.length > 0;
}

function givenBy(speaker: Thing, player: Thing): Quest[] {
  return questsFor(player).filter(({ giver }) => giver !== undefined && speaker.is(giver));
}
