import {
  Altered,
  Connected,
  Destroyed,
  defineHandler,
  FlagChanged,
  type Listen,
  type Module,
  Moved,
  Player,
  playersInWorld,
  reference,
  type Thing,
  Ticked,
  Triggered,
} from "hearthwild";
import { begin } from "./advance.ts";
import { allQuests, hasBusiness, questsFor } from "./catalogue.ts";
import { Conversations } from "./conversation.ts";
import { converse, respond } from "./converse.ts";
import { hearDeed } from "./deeds.ts";
import { forgetPane } from "./pane.ts";
import { mayBegin } from "./progress.ts";
import { Quests } from "./quest.ts";
import { questsCommand } from "./quests-command.ts";
import { says, talkSays } from "./sentences.ts";
import { reviewLater, settleLater } from "./settle.ts";

/** In ticks, how soon a pane follows what sends no event: a wait, an edit or the weather. */
const REVIEW_EVERY = 30;

const beginQuest = defineHandler({
  name: "begin_quest",
  summary: "Begins a quest for the actor. It does not apply if they may not begin it now",
  args: { quest: reference("quest") },
  run({ self: speaker, actor: player, args }) {
    const quest = player?.has(Player) && questsFor(player).find(({ key }) => key === args.quest);
    if (!player || !quest || !mayBegin(player, quest)) return false;
    const reason = begin({ player, quest, speaker });
    if (reason === undefined) return;
    player.tell(reason, "error");
    return false;
  },
});

/** Quests and conversation trees, written in world files, with the command `quests` and a pane. */
export const quests: Module = {
  givesWay: true,
  definitionTypes: [Quests, Conversations],
  commands: [questsCommand, respond],
  handlers: [beginQuest, converse],
  sentences: [says, talkSays],
  fits: { talk: (thing, soFar) => soFar || hasBusiness(thing) },
  listen: followPlayers,
};

function followPlayers(on: Listen): void {
  on(Triggered, hearDeed);
  on(FlagChanged, ({ thing }) => reviewLater(thing));
  on(Altered, ({ thing }) => reviewLater(thing));
  on(Destroyed, ({ thing }) => settleAround(thing.parent));
  on(Moved, ({ thing, from, to }) => [thing, from, to].forEach(settleAround));
  on(Connected, ({ player }) => {
    forgetPane(player);
    reviewLater(player);
  });
  on(Ticked, ({ world, tick }) => {
    if (allQuests(world).length === 0) return;
    const players = playersInWorld(world);
    for (let at = tick % REVIEW_EVERY; at < players.length; at += REVIEW_EVERY)
      settleLater(players[at]);
  });
}

/** For a player, or anything in their pack. */
function settleAround(thing: Thing | undefined): void {
  for (let holder = thing; holder; holder = holder.parent) settleLater(holder);
}
