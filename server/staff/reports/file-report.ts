import isEqual from "fast-deep-equal";
import ms from "ms";
import { defineCommand } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { lengthOfTime } from "../../engine/schema/lengths-of-time.ts";
import { link } from "../../engine/words/spans.ts";
import { accountIdOf } from "../../features/characters/account.ts";
import { playersInWorld } from "../../features/characters/find-player.ts";
import type { Identity } from "../../features/characters/identity.ts";
import { foldName } from "../../features/characters/names.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { StaffLimits } from "../limits/staff-limits.ts";
import { readReason } from "../moderation/terms.ts";
import { evidenceAgainst, MOST_ACCUSED, suspectsCalled } from "./evidence.ts";
import {
  Filings,
  hasExpired,
  isAbout,
  linesOf,
  type StoredReport,
  saveReport,
  storedReport,
  takeNumber,
} from "./report-records.ts";
import { reviewSays, reportSays as says } from "./report-sentences.ts";
import { MOST_LINES } from "./thread.ts";

const HOUR_MS = ms("1h");
/** How many of an account's reports are looked through for one that is made again. */
const FILINGS_KEPT = 20;

// No answer depends on the evidence, or it would show who shares an account or wears a disguise.
export const report = defineCommand({
  name: "report",
  usage: "report PLAYER REASON",
  topic: "talking",
  quiet: true,
  exact: true,
  givesWay: true,
  help: `Asks the moderators to look into a player, and shows them what that player has said to you in the last hour: up to ${MOST_LINES} lines, and none from before the server last started. So report soon. The player is not told. Give the name that you know them by, or "someone" for a voice that you could not see. See also \`help ignore\`.`,
  run({ actor, args }) {
    const [, named = "", rest = ""] = /^(\S+?)[,:]?\s+(.+)$/s.exec(args) ?? refuse(says.whomWhy());
    const reason = readReason(rest);
    const found = suspectsCalled(actor, named);
    const suspects = found.filter(({ account }) => account.id !== accountIdOf(actor));
    if (suspects.length === 0) refuse(found.length > 0 ? says.self() : says.unknown());

    const gist = foldName(`${named} ${reason}`).replace(/\s+/g, " ");
    const earlier = openReportOf(actor, gist);
    const filed = addEvidence(earlier ?? begin(actor, named, reason, gist), suspects, actor);
    actor.tell(earlier ? says.again({ name: named }) : says.filed({ name: named }));
    if (!earlier) tellModerators(filed, actor);
  },
});

function openReportOf(reporter: Thing, gist: string): StoredReport | undefined {
  const { world } = reporter;
  const filings = world.records(Filings).get(accountIdOf(reporter));
  const filing = filings?.findLast((each) => each.gist === gist);
  const found = filing && storedReport(world, filing.number);
  return found && !found.closed && !hasExpired(world, found) ? found : undefined;
}

/** Counts a new report against its account. */
function begin(reporter: Thing, named: string, reason: string, gist: string): StoredReport {
  const { world } = reporter;
  const [account, at] = [accountIdOf(reporter), world.clock.now()];
  const most = world.use(StaffLimits).reportsPerHour;
  const filings = world.records(Filings).get(account) ?? [];
  const wait = (filings.at(-most)?.at ?? Number.NEGATIVE_INFINITY) + HOUR_MS - at;
  if (wait > 0) refuse(says.tooMany({ most, time: lengthOfTime(wait) }));

  const number = takeNumber(world, at);
  const latest = [...filings, { number, at, gist }].slice(-Math.max(most, FILINGS_KEPT));
  world.records(Filings).set(account, latest);
  const party = { name: usernameOf(reporter), account };
  return { number, at, reporter: party, named, accused: [], reason, lineCount: 0, linesLeftOut: 0 };
}

/** Saves a report with the suspects and the lines that it lacks. */
function addEvidence(
  begun: StoredReport,
  suspects: readonly Identity[],
  reporter: Thing,
): StoredReport {
  const { world } = reporter;
  const others = suspects
    .filter(({ account }) => !isAbout(begun, account.id))
    .map(({ name, account }) => ({ name, account: account.id }));
  const wider = { ...begun, accused: [...begun.accused, ...others].slice(0, MOST_ACCUSED) };
  const accused = suspects.filter(({ account }) => isAbout(wider, account.id));
  const held = begun.lineCount > 0 ? linesOf(world, begun.number) : [];
  const evidence = evidenceAgainst(accused, reporter, held);
  const linesLeftOut = Math.max(begun.linesLeftOut, evidence.linesLeftOut);
  const whole = { ...wider, lineCount: evidence.lines.length, linesLeftOut };
  if (!isEqual(whole, begun)) saveReport(world, whole, evidence.lines);
  return whole;
}

function tellModerators(filed: StoredReport, reporter: Thing): void {
  const { number } = filed;
  const command = link(`@reports ${number}`);
  const notice = reviewSays.arrived({ reporter: usernameOf(reporter), command });
  for (const player of playersInWorld(reporter.world))
    if (player !== reporter && hasRole(player, "moderator") && !isAbout(filed, accountIdOf(player)))
      player.tell(notice, "system");
}
