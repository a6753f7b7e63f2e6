import type { AuditEntry, AuditPage } from "hearthwild/protocol";
import type { Outside } from "../core/outside.ts";
import { defineCollection } from "../core/records.ts";
import type { Thing } from "../core/thing.ts";

export const PAGE_SIZE = 20;
const EVERYONE = "all";

/** Each entry is filed under EVERYONE and under each character's id, so that any page is one range of keys. */
const Entries = defineCollection<AuditEntry>("audit");
const Counter = defineCollection<number>("audit-counter");

export interface AuditedAct {
  readonly action: string;
  readonly target?: Thing;
  /** All moderators can read it, so it must hold no secret. */
  readonly detail?: string;
}

export interface AuditQuery {
  /** Only what this character did, or had done to them. */
  readonly characterId?: string;
  /** Only entries with a lower number. */
  readonly before?: number;
}

/** Notes what someone did with their role. The entry is saved with the turn, or rolled back with it. */
export function audit(actor: Thing, { action, target, detail }: AuditedAct): void {
  const { world } = actor;
  const number = (world.records(Counter).get("last") ?? 0) + 1;
  world.records(Counter).set("last", number);
  const entry = {
    number,
    at: world.clock.now(),
    actor: actor.name,
    action,
    target: target === actor ? undefined : target?.name,
    detail,
  };
  for (const subject of [EVERYONE, actor.id, (target ?? actor).id])
    world.records(Entries).set(keyOf(subject, number), entry);
}

export async function readAudit(
  storage: Pick<Outside, "listRecords">,
  { characterId = EVERYONE, before }: AuditQuery,
): Promise<AuditPage> {
  const found = await storage.listRecords(Entries, {
    prefix: `${characterId}/`,
    before: before === undefined ? undefined : keyOf(characterId, before),
    descending: true,
    limit: PAGE_SIZE + 1,
  });
  const entries = [...found.values()].slice(0, PAGE_SIZE);
  return { entries, next: found.size > PAGE_SIZE ? entries.at(-1)?.number : undefined };
}

function keyOf(subject: string, number: number): string {
  return `${subject}/${String(number).padStart(16, "0")}`;
}
