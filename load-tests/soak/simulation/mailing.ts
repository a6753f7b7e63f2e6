import assert from "node:assert/strict";
import { type Module, provide, type Thing } from "hearthwild";
import { PostLimits, post } from "hearthwild/kits";
import type { RecordRow } from "../../../server/engine/core/store.ts";
import type { Mailbox } from "../../../server/kits/post/mail/mailbox.ts";
import { Parcel } from "../../../server/kits/post/mail/parcel.ts";
import type { Dice } from "./dice.ts";
import type { Rows } from "./invariants.ts";

const SECONDS_IN_DAY = 86_400;

/** Within one run, mailboxes fill up and parcels lapse. */
export const mailing: Module = {
  uses: [post],
  provides: [
    provide(PostLimits, {
      letters: 10,
      lettersFromOne: 5,
      parcels: 3,
      parcelDays: 40 / SECONDS_IN_DAY,
    }),
  ],
};

export function mailingLine(
  dice: Dice,
  actor: Thing | undefined,
  names: readonly string[],
): string {
  const held =
    dice
      .pick(actor?.children ?? [])
      ?.name.split(" ")
      .at(-1) ?? "relic";
  const goods = dice.pick([held, held, "all", "2 gold", `${held} and 1 gold`]);
  const [name, number] = [dice.pick(names), dice.between(1, 3)];
  return dice.weighted([
    [10, `mail parcel ${goods} to ${name}`],
    [8, "mail take"],
    [2, `mail send ${name} News = None.`],
    [5, `mail ${dice.pick(["return", "recall", "read", "delete"])} ${number}`],
    [1, `mail delete ${name}`],
  ]);
}

/** What a parcel holds is counted with all other wealth, but would be lost all the same if no letter led to it. */
export function checkParcels(rows: Rows, records: readonly RecordRow[]): void {
  const mailboxes = records.map(({ key, value }) => ({ owner: key, ...(value as Mailbox) }));
  const labels = [...rows.values()].flatMap(({ id, behaviors }) =>
    behaviors
      .filter(({ name }) => name === Parcel.name)
      .map(({ state }) => ({ id, from: state?.from, to: state?.to })),
  );
  assert.deepEqual(
    mailboxes
      .flatMap(({ owner, letters }) =>
        letters.flatMap(({ parcel }) => (parcel ? `${parcel} ${owner}` : [])),
      )
      .sort(),
    labels.map(({ id, to }) => `${id} ${to}`).sort(),
    "The stored parcels are not those that letters lead to.",
  );
  assert.deepEqual(
    mailboxes
      .flatMap(({ owner, receipts }) => receipts.map(({ parcel }) => `${parcel} ${owner}`))
      .sort(),
    labels.flatMap(({ id, from, to }) => (from === to ? [] : `${id} ${from}`)).sort(),
    "The parcels on their way are not those that can be recalled.",
  );
}
