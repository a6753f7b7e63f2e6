import type { Module } from "../../engine/modules/module.ts";
import { defineChannel } from "./channel.ts";
import { channels } from "./channels-command.ts";
import { Hearing } from "./hearing.ts";
import { ignoreCommands, ignoreSays } from "./ignore-commands.ts";
import { speechCommands } from "./speech-commands.ts";
import { channelSays, speechSays, tellSays } from "./speech-sentences.ts";
import { talkSays } from "./talk.ts";

export const speech: Module = {
  behaviors: [Hearing],
  sentences: [speechSays, tellSays, talkSays, channelSays, ignoreSays],
  commands: [
    ...speechCommands,
    defineChannel({ name: "chat", purpose: "The channel for everyone who is playing." }),
    defineChannel({
      name: "staff",
      purpose: "The channel for builders, moderators and admins.",
      role: "builder",
    }),
    channels,
    ...ignoreCommands,
  ],
};
