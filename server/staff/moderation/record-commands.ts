import type { AuditEntry, Span } from "hearthwild/protocol";
import type { Command } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { link, styled, text } from "../../engine/text/text.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { roleOf } from "../../features/characters/roles.ts";
import { parseCount } from "../../features/matching/phrase.ts";
import { readAudit } from "./audit.ts";
import { readCharacter } from "./authority.ts";
import { moderatorCommand } from "./moderator-command.ts";
import { withArticle } from "./role-commands.ts";
import { noticeOf } from "./sanctions.ts";
import { timestamp } from "./terms.ts";

const auditCommand = moderatorCommand({
  name: "@audit",
  usage: ["@audit", "@audit [NAME] [before NUMBER]"],
  help: "Shows the latest acts of moderation, or those that concern one character.",
  run({ world, args, converse }) {
    const [, name, number] =
      /^(\S+)??\s*(?:\bbefore\s+#?(\S+))?$/i.exec(args) ??
      refuse("Type: @audit [NAME] [before NUMBER]");
    const [character] = name === undefined ? [] : readCharacter(world, name);
    const query = {
      characterId: character?.id,
      before: number === undefined ? undefined : parseCount(number),
    };
    const again = character ? `@audit ${usernameOf(character)}` : "@audit";
    converse(async (dialog) => {
      const { entries, next } = await readAudit(dialog, query);
      if (entries.length === 0) dialog.say("The audit log has no such entries.");
      if (next !== undefined)
        dialog.say(text`For older entries: ${link(`${again} before ${next}`)}`);
      for (const entry of entries.toReversed()) dialog.say(lineOf(entry));
    });
  },
});

const account = moderatorCommand({
  name: "@account",
  usage: "@account NAME",
  help: "Shows someone's role, where they are, and any mute or ban.",
  run({ world, actor, args }) {
    const [character] = readCharacter(world, args);
    const { parent: room, session } = character;
    const name = usernameOf(character);
    const whereabouts = room ? `${session ? "playing" : "away"} in ${room.name}` : "offline";
    actor.tell(
      text`${name} is ${withArticle(roleOf(character))}, ${whereabouts}. See also ${link(`@audit ${name}`)}.`,
    );
    for (const kind of ["mute", "ban"] as const) {
      const notice = noticeOf(character, kind, `${name} is`);
      if (notice !== undefined) actor.tell(notice);
    }
  },
});

export const recordCommands: readonly Command[] = [auditCommand, account];

function lineOf({ number, at, actor, action, target, detail }: AuditEntry): Span[] {
  const when = styled("muted", `#${number} ${timestamp(at)}`);
  const whom = target === undefined ? "" : [" ", styled("player", target)];
  return text`${when} ${styled("player", actor)}: ${styled("strong", action)}${whom}${detail ? `, ${detail}` : ""}`;
}
