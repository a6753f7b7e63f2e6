import type { AuditEntry, AuditPage } from "hearthwild/protocol";
import type { Outside } from "../../engine/core/outside.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { accountIdOf } from "../../features/characters/account.ts";
import { usernameOf } from "../../features/characters/player.ts";

export const PAGE_SIZE = 20;
const EVERYONE = "all";
// Not for players, but for the audit log. No character can have this name.
const THE_GAME = "the game";

/** Each entry is filed under EVERYONE and under each account's id, so that any page is one range of keys. */
const Entries = defineEngineCollection<AuditEntry>("audit");
const Counter = defineEngineCollection<number>("audit-counter");

/** What `audit` notes of one act. */
export interface AuditedAct {
  /** A word for what was done: "warn". */
  readonly action: string;
  /** Whom it was done to, if it was done to someone else. */
  readonly target?: Thing;
  /** All moderators can read it, so it must hold no secret. */
  readonly detail?: string;
}

export interface AuditQuery {
  /** Only what this account's characters did, or had done to them. */
  readonly accountId?: string;
  /** Only entries with a lower number. */
  readonly before?: number;
}

/** Notes what someone did with their role. The entry is saved with the turn, or rolled back with it. */
export function audit(actor: Thing, { action, target = actor, detail }: AuditedAct): void {
  const targetName = target === actor ? undefined : usernameOf(target);
  const entry = { actor: usernameOf(actor), action, target: targetName, detail };
  file(actor.world, entry, [actor, target].map(accountIdOf));
}

/** Notes what the game's own code did to someone. */
export function auditGame({ action, target, detail }: Required<AuditedAct>): void {
  file(target.world, { actor: THE_GAME, action, target: usernameOf(target), detail }, [
    accountIdOf(target),
  ]);
}

export async function readAudit(
  storage: Pick<Outside, "listRecords">,
  { accountId = EVERYONE, before }: AuditQuery,
): Promise<AuditPage> {
  const found = await storage.listRecords(Entries, {
    prefix: `${accountId}/`,
    before: before === undefined ? undefined : keyOf(accountId, before),
    descending: true,
    limit: PAGE_SIZE + 1,
  });
  const entries = [...found.values()].slice(0, PAGE_SIZE);
  return { entries, next: found.size > PAGE_SIZE ? entries.at(-1)?.number : undefined };
}

function file(
  world: World,
  act: Omit<AuditEntry, "number" | "at">,
  accountIds: readonly string[],
): void {
  const number = (world.records(Counter).get("last") ?? 0) + 1;
  world.records(Counter).set("last", number);
  const entry = { number, at: world.clock.now(), ...act };
  for (const subject of [EVERYONE, ...accountIds])
    world.records(Entries).set(keyOf(subject, number), entry);
}

function keyOf(subject: string, number: number): string {
  return `${subject}/${String(number).padStart(16, "0")}`;
}
