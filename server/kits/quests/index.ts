import type { Module } from "hearthwild";
import { beginQuest } from "./begin-quest.ts";
import { hasBusiness } from "./catalogue.ts";
import { Conversations } from "./conversation.ts";
import { converse, respond } from "./converse.ts";
import { followPlayers } from "./follow-players.ts";
import { Quests } from "./quest.ts";
import { questsCommand } from "./quests-command.ts";
import { says, talkSays } from "./sentences.ts";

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
