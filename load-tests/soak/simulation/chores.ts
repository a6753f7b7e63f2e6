import type { Thing } from "hearthwild";
import { type Mailbox, Mailboxes } from "../../../server/kits/post/mail/mailbox.ts";
import type { Archive } from "./archive.ts";
import type { Dice } from "./dice.ts";

// A line that is picked blindly seldom finds a parcel or the makings of an ingot, so these look first.

/** What a player reads when each chore is done. */
const SIGNS = {
  posted: /^You post a parcel/,
  collected: /^From the parcel you take/,
  cameBack: /^The parcel goes back|has come back/,
  crafted: /^You make .* from/,
};

export type Chores = Record<keyof typeof SIGNS, number>;

export function noChores(): Chores {
  return { posted: 0, collected: 0, cameBack: 0, crafted: 0 };
}

export function countChore(chores: Chores, told: string): void {
  for (const [chore, sign] of Object.entries(SIGNS))
    if (sign.test(told)) chores[chore as keyof Chores] += 1;
}

/** A line that posts, collects or crafts, and is likely to work. */
export async function choreFor(
  dice: Dice,
  actor: Thing,
  others: readonly string[],
  archive: Archive,
): Promise<string> {
  const records = await archive.disk.listRecords(Mailboxes.name);
  const mailbox = records.find(({ key }) => key === actor.id)?.value as Mailbox | undefined;
  const waiting = dice.pick(mailbox?.letters.filter(({ parcel }) => parcel) ?? []);
  const sent = dice.pick(mailbox?.receipts ?? []);
  const held = dice.pick(actor.children)?.name.split(" ").at(-1);
  const goods = held ? dice.pick([held, held, `${held} and 1 gold`]) : "1 gold";
  const count = (kind: string): number => actor.children.filter((each) => each.is(kind)).length;
  return dice.weighted([
    [5, `mail parcel ${goods} to ${dice.pick(others)}`],
    [waiting ? 14 : 0, "mail take"],
    [waiting && !waiting.isReturn ? 3 : 0, `mail return ${waiting?.number}`],
    [sent ? 2 : 0, `mail recall ${sent?.number}`],
    [mailbox?.letters.length ? 1 : 0, `mail delete ${dice.pick(others)}`],
    [count("nugget") > 1 ? 3 : 0, "craft ingot"],
    [count("ingot") > 0 ? 2 : 0, "craft nugget"],
  ]);
}
