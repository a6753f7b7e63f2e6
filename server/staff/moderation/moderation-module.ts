import { textEvent } from "../../engine/core/session.ts";
import type { Module } from "../../engine/modules/module.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { styled, text } from "../../engine/words/spans.ts";
import { playersInWorld } from "../../features/characters/find-player.ts";
import { Player, RoleWritten, usernameOf } from "../../features/characters/player.ts";
import { Connected } from "../../features/players/connecting.ts";
import { maySpeak, Speaking } from "../../features/speech/speech.ts";
import { accountCommand } from "./account-command.ts";
import { audit } from "./audit.ts";
import { auditCommand } from "./audit-command.ts";
import { moderatorSays, roleSays, sanctionSays } from "./moderation-sentences.ts";
import { moderatorCommand } from "./moderator-command.ts";
import { listenForOwnData } from "./own-data.ts";
import { adoptWrittenRole, roleCommands } from "./role-commands.ts";
import { sanctionCommands } from "./sanction-commands.ts";
import { noticeOf } from "./sanctions.ts";

const announce = moderatorCommand({
  name: "@announce",
  usage: "@announce WORDS",
  help: "Tells everyone who is playing, even those who ignore you.",
  run({ world, actor, args }) {
    if (!maySpeak(actor)) return;
    audit(actor, { action: "announce", detail: args });
    const spans = text`${styled("warning", sanctionSays.announcement({ moderator: usernameOf(actor) }))} ${styled("strong", args)}`;
    broadcast(playersInWorld(world), textEvent(spans, "system"));
  },
});

export const moderation: Module = {
  sentences: [sanctionSays, roleSays, moderatorSays],
  commands: [...sanctionCommands, announce, ...roleCommands, auditCommand, accountCommand],
  helpTopics: [
    {
      name: "moderation",
      role: "moderator",
      text: "Type these commands and names in full. They work on offline characters too, but never on a higher role. Every act goes into the `@audit` log.",
    },
  ],
  listen(on) {
    listenForOwnData(on);
    on(RoleWritten, ({ player, former }) => adoptWrittenRole(player, former));
    on(Speaking, ({ speaker, cancel }) => {
      const notice = speaker.has(Player) ? noticeOf(speaker, "mute") : undefined;
      if (notice !== undefined) cancel(notice);
    });
    on(Connected, ({ player }) => {
      const notice = noticeOf(player, "mute");
      if (notice !== undefined) player.tell(notice, "system");
    });
  },
};
