import type { BackupStatus } from "hearthwild/protocol";
import type { Command } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { lengthOfTime } from "../../engine/schema/lengths-of-time.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { link } from "../../engine/words/spans.ts";
import { PAGE_SIZE, partyOf } from "../../staff/moderation/audit.ts";
import { moderatorCommand } from "../../staff/moderation/moderator-command.ts";
import { timestamp } from "../../staff/moderation/terms.ts";
import { Backups } from "../../staff/rollback/backups.ts";
import { backupSays as says } from "../sentences/backup-sentences.ts";
import { HostServices } from "./host-services.ts";

const backup = moderatorCommand({
  name: "@backup",
  role: "admin",
  help: "Takes a backup of the whole world now, and names it. Play goes on meanwhile.",
  run({ world, actor, args, converse }) {
    if (args !== "") refuse(says.takesNothing());
    const keeper = world.use(HostServices).backupKeeper ?? refuse(says.noKeeper());
    const by = partyOf(actor);
    actor.tell(says.begun(), "system");
    converse(async (dialog) => {
      const { name, bytes } = await keeper
        .take(by)
        .catch((error: Error) => refuse(says.failed({ reason: error.message })));
      dialog.say(says.taken({ name, size: sizeOf(bytes) }), "system");
    });
  },
});

const backups = moderatorCommand({
  name: "@backups",
  usage: ["@backups", "@backups page NUMBER"],
  role: "admin",
  help: "Lists the backups that the server has at hand, the newest first.",
  run({ world, args, converse }) {
    const [, number = 1] = /^(?:page\s+([1-9]\d{0,5}))?$/i.exec(args) ?? refuse(says.badPage());
    const page = Number(number);
    converse(async (dialog) => {
      const all = await world
        .use(Backups)
        .list()
        .catch(() => refuse(says.unreadable()));
      const status = world.use(HostServices).backupKeeper?.status();
      dialog.say(scheduleOf(status));
      if (status?.failure) dialog.say(says.lastFailed({ reason: status.failure }), "error");

      const shown = all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
      if (shown.length === 0) dialog.say(all.length === 0 ? says.none() : says.noSuchPage());
      for (const { name, madeAt, bytes } of shown) {
        const age = lengthOfTime(world.clock.now() - madeAt);
        dialog.say(says.entry({ name, time: timestamp(madeAt), age, size: sizeOf(bytes) }));
      }
      if (all.length > page * PAGE_SIZE)
        dialog.say(says.older({ command: link(`@backups page ${page + 1}`) }));
    });
  },
});

export const backupCommands: readonly Command[] = [backup, backups];

function scheduleOf(status: BackupStatus | undefined): Message {
  const seconds = status?.everySeconds;
  return seconds ? says.scheduled({ time: lengthOfTime(seconds * 1000) }) : says.unscheduled();
}

function sizeOf(bytes: number): Message {
  return bytes < 10 * 2 ** 20
    ? says.kibibytes({ count: Math.ceil(bytes / 1024) })
    : says.mebibytes({ count: Math.round(bytes / 2 ** 20) });
}
