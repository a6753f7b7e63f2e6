import type { Command, Wrapper } from "../../engine/commands/command.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { link } from "../../engine/words/spans.ts";
import type { Sanction } from "../../features/characters/account.ts";
import { handOn } from "../../features/characters/hand-on.ts";
import { findIdentity } from "../../features/characters/identity.ts";
import { audit, PAGE_SIZE } from "../moderation/audit.ts";
import { readName, readTargetIdentity } from "../moderation/authority.ts";
import { moderatorSays } from "../moderation/moderation-sentences.ts";
import { moderatorCommand } from "../moderation/moderator-command.ts";
import { readBefore } from "../moderation/numbered-lists.ts";
import { sanctionFrom, sanctionOnAccount, termsOf } from "../moderation/sanctions.ts";
import { namesDuration, readBanTerms, readReason, type Terms } from "../moderation/terms.ts";
import {
  type AddressBan,
  banNumbered,
  banOver,
  banWithKey,
  deleteBan,
  endOf,
  listBans,
} from "./address-bans.ts";
import { type Address, namesAddress, readAddress } from "./addresses.ts";
import { addressBanSays as says } from "./admission-sentences.ts";
import { imposeBan } from "./impose-ban.ts";
import { visitsOf } from "./visits.ts";

export const aroundBan: Wrapper = ({ actor, args }, next) => {
  if (!namesAddress(args)) return next();
  const [address, rest] = readAddress(args);
  imposeBan(actor, address, readBanTerms(address.text, rest));
};

export const aroundUnban: Wrapper = ({ world, actor, args }, next) => {
  const [first, afterFirst] = firstWord(args);
  if (/^#?\d{1,15}$/.test(first))
    return lift(actor, banNumbered(world, Number(first.replace("#", ""))), afterFirst);
  if (namesAddress(args)) {
    const [address, rest] = readAddress(args);
    const ban = banWithKey(world, address.key);
    return ban || !banOver(world, address) ? lift(actor, ban, rest) : warnIfBanned(actor, address);
  }
  next();
  const account = findIdentity(world, readName(args)[0])?.account;
  if (!account) return;
  for (const { address } of visitsOf(world, account.id)) warnIfBanned(actor, address);
};

const siteban = moderatorCommand({
  name: "@siteban",
  usage: "@siteban NAME DURATION REASON",
  help: "Bans someone as @ban does, and also each address that their account came from lately. It shortens no ban.",
  run(context) {
    const { world, actor, args } = context;
    if (namesAddress(args)) {
      const [address, rest] = readAddress(args);
      return banUnlessLonger(actor, address, readBanTerms(address.text, rest));
    }
    const [{ name, account }, rest] = readTargetIdentity(actor, args);
    if (account.role === "admin") refuse(says.notAnAdmins({ name }));
    const [terms, now] = [readBanTerms(name, rest), world.clock.now()];
    const former = sanctionOnAccount(world, account, "ban");
    if (former && outlasts(former, terms, now))
      actor.tell(says.staysBanned({ name, terms: termsOf(former, now) }));
    else handOn(context, "@ban", args);
    const visits = visitsOf(world, account.id);
    if (visits.length === 0) actor.tell(says.noAddresses({ name }));
    for (const { address } of visits) banUnlessLonger(actor, address, terms);
  },
});

const bans = moderatorCommand({
  name: "@bans",
  usage: ["@bans [before NUMBER]"],
  help: "Lists the latest bans on addresses and ranges.",
  run({ world, args, converse }) {
    const [rest, below] = readBefore(args);
    if (rest !== "") refuse(moderatorSays.usage({ usage: "@bans [before NUMBER]" }));
    converse(async (dialog) => {
      const found = await listBans(dialog, PAGE_SIZE + 1, below);
      const [page, now] = [found.slice(0, PAGE_SIZE), world.clock.now()];
      const shown = page.filter((ban) => endOf(ban) > now).toReversed();
      if (found.length > PAGE_SIZE)
        dialog.say(says.older({ command: link(`@bans before ${page.at(-1)?.number}`) }));
      else if (shown.length === 0) dialog.say(below ? says.noOlder() : says.none());
      for (const ban of shown) {
        const [number, address] = [String(ban.number), ban.address.text];
        dialog.say(says.banned({ number, address, terms: termsOf(ban, now) }));
      }
    });
  },
});

export const banCommands: readonly Command[] = [siteban, bans];

function banUnlessLonger(actor: Thing, address: Address, terms: Terms): void {
  const former = banWithKey(actor.world, address.key);
  if (former && outlasts(former, terms, actor.world.clock.now())) warnIfBanned(actor, address);
  else imposeBan(actor, address, terms);
}

function outlasts(ban: Sanction, terms: Terms, now: number): boolean {
  return endOf(ban) > endOf(sanctionFrom(terms, now));
}

function lift(actor: Thing, ban: AddressBan | undefined, rest: string): void {
  if (namesDuration(readReason(rest))) refuse(moderatorSays.liftHasNoDuration());
  const { number, address } = ban ?? refuse(says.notBanned({ command: link("@bans") }));
  deleteBan(actor.world, number);
  audit(actor, { action: "unban-address", detail: `#${number}` });
  actor.tell(says.lifted({ number: String(number), address: address.text }));
  warnIfBanned(actor, address);
}

function warnIfBanned(actor: Thing, address: Address): void {
  const ban = banOver(actor.world, address);
  if (!ban) return;
  const [number, range] = [String(ban.number), ban.address.text];
  const command = link(`@unban #${number}`);
  actor.tell(says.stillBanned({ address: address.text, number, range, command }));
}
