import type { AuditEntry, Span } from "hearthwild/protocol";
import type { Command } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { link, styled, text } from "../../engine/words/spans.ts";
import { accountIdOf } from "../../features/characters/account.ts";
import { fellowCharacters } from "../../features/characters/fellows.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { roleOf } from "../../features/characters/roles.ts";
import { parseCount } from "../../features/matching/phrase.ts";
import { readAudit } from "./audit.ts";
import { readCharacter } from "./authority.ts";
import { roleSays, moderatorSays as says } from "./moderation-sentences.ts";
import { moderatorCommand } from "./moderator-command.ts";
import { SANCTIONED, sanctionOn, termsOf } from "./sanctions.ts";
import { timestamp } from "./terms.ts";

const auditCommand = moderatorCommand({
  name: "@audit",
  usage: ["@audit", "@audit [NAME] [before NUMBER]"],
  help: "Shows the latest acts of moderation, or those that concern one character's account.",
  run({ world, args, converse }) {
    const [, name, number] =
      /^(\S+)??\s*(?:\bbefore\s+#?(\S+))?$/i.exec(args) ??
      refuse(says.usage({ usage: "@audit [NAME] [before NUMBER]" }));
    const [character] = name === undefined ? [] : readCharacter(world, name);
    const query = {
      accountId: character && accountIdOf(character),
      before: number === undefined ? undefined : parseCount(number),
    };
    const again = character ? `@audit ${usernameOf(character)}` : "@audit";
    converse(async (dialog) => {
      const { entries, next } = await readAudit(dialog, query);
      if (entries.length === 0) dialog.say(says.noEntries());
      if (next !== undefined)
        dialog.say(says.olderEntries({ command: link(`${again} before ${next}`) }));
      for (const entry of entries.toReversed()) dialog.say(lineOf(entry));
    });
  },
});

const account = moderatorCommand({
  name: "@account",
  usage: "@account NAME",
  help: "Shows someone's role, where they are, their other characters, and any mute or ban.",
  run({ world, actor, args }) {
    const [character] = readCharacter(world, args);
    const name = usernameOf(character);
    const role = roleSays[roleOf(character)]();
    const command = link(`@audit ${name}`);
    actor.tell(says.account({ name, role, whereabouts: whereaboutsOf(character), command }));
    for (const fellow of fellowCharacters(character))
      actor.tell(says.fellow({ name: usernameOf(fellow), whereabouts: whereaboutsOf(fellow) }));
    for (const kind of ["mute", "ban"] as const) {
      const found = sanctionOn(character, kind);
      if (found)
        actor.tell(says[SANCTIONED[kind]]({ name, terms: termsOf(found, world.clock.now()) }));
    }
  },
});

export const recordCommands: readonly Command[] = [auditCommand, account];

function whereaboutsOf({ parent: room, session }: Thing): Span[] {
  if (!room) return says.offline();
  return session ? says.playingIn({ room: room.name }) : says.awayIn({ room: room.name });
}

function lineOf({ number, at, actor, action, target, detail }: AuditEntry): Span[] {
  const when = styled("muted", `#${number} ${timestamp(at)}`);
  const whom = target === undefined ? "" : [" ", styled("player", target)];
  return text`${when} ${styled("player", actor)}: ${styled("strong", action)}${whom}${detail ? `, ${detail}` : ""}`;
}
