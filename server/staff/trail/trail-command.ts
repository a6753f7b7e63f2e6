import type { Span } from "hearthwild/protocol";
import { refuse } from "../../engine/core/refusal.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { World } from "../../engine/core/world.ts";
import { link, text } from "../../engine/words/spans.ts";
import { playerHolding, usernameOf } from "../../features/characters/player.ts";
import { roomOf } from "../../features/space/room.ts";
import { StaffLimits } from "../limits/staff-limits.ts";
import { moderatorSays } from "../moderation/moderation-sentences.ts";
import { moderatorCommand } from "../moderation/moderator-command.ts";
import { timeKey } from "../retention/expiring-log.ts";
import { readQuestion } from "./read-question.ts";
import { readTrail } from "./read-trail.ts";
import { linesOf } from "./trail-lines.ts";
import { trailSays as says } from "./trail-sentences.ts";

// Not for players, but a form of the command.
const USAGE = "@trail THING|NAME [before TIME]";
const PAGES_SHOWN = 20;
const LONGEST_QUESTION = 200;

export const trailCommand = moderatorCommand({
  name: "@trail",
  usage: USAGE,
  help: "Tells who took, gave, stored, sold or made a thing, what went in and out of a container or `here`, or what a character gained and lost. Name something near, a character, or an #id. Any other words, or `@trail named WORDS`, find all the things that go by them, wherever they are.",
  run({ world, actor, args, converse }) {
    const { trailDays: days } = world.use(StaffLimits);
    if (days === 0) refuse(says.isOff());
    if (args.length > LONGEST_QUESTION) refuse(moderatorSays.usage({ usage: USAGE }));
    const [, what = "", time] = /^(.*?)(?:\s+before(?:\s+|$)(.*))?$/i.exec(args) ?? [];
    const before = time === undefined ? undefined : readTime(time);
    const { subjects, heading, again, id } = readQuestion(actor, what);
    const subject = subjects[0] ?? refuse(moderatorSays.usage({ usage: USAGE }));
    converse(async (dialog) => {
      const query = { subject, before, limit: PAGES_SHOWN };
      const { entries, next } = await readTrail(world, dialog, query);
      await dialog.turn(() => {
        const lines = entries.toReversed().flatMap((entry) => linesOf(world, entry, subjects));
        const older = next && says.older({ command: link(`@trail ${again} before ${next}`) });
        const first = older ? [older] : lines.length === 0 ? [says.nothing({ days })] : [];
        const now = id === undefined ? "" : [" ", whereaboutsOf(world, id)];
        for (const line of [text`${heading}${now}`, ...first, ...lines]) actor.tell(line);
      });
    });
  },
});

function whereaboutsOf(world: World, id: string): Span[] {
  const thing = needIfSound(world, id);
  const [holder, room] = [playerHolding(thing), thing && roomOf(thing)];
  const name = thing?.name ?? "";
  if (holder) return says.nowWith({ name, holder: usernameOf(holder) });
  // What is in no room may be in something that is kept apart, such as a vault.
  const place = room ?? (thing?.area ? undefined : thing?.ancestors.at(-1));
  return place ? says.nowIn({ name, place: place.name }) : says.nowNowhere();
}

/** A time as the trail shows it, or the key that a page ended at. */
function readTime(typed: string): string {
  if (/^\d{14}\/\w+$/.test(typed)) return typed;
  const [, day, time = "00:00"] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d))?(?: UTC)?$/i.exec(typed) ?? [];
  const at = Date.parse(`${day}T${time}Z`);
  return Number.isNaN(at) ? refuse(says.badTime()) : timeKey(at);
}
