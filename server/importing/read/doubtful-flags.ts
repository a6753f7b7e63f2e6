import type { CircleWorld } from "./circle-world.ts";
import type { Ledger } from "./ledger.ts";
import { figures } from "./losses.ts";
import type { Numbered } from "./records.ts";

// A fork may give a bit another meaning, and its files do not say so. It shows only in how many have it.

/** Flags that would spoil a world, with the greatest share of its records that could mean them. */
const OF_ROOMS = { DEATH: 0.2, GODROOM: 0.5, PRIVATE: 0.5, TUNNEL: 0.5, HOUSE: 0.5 };
const OF_OBJECTS = { NODROP: 0.6, INVISIBLE: 0.6 };
const ENOUGH_TO_JUDGE = 20;

type Flagged = Numbered & { readonly flags: readonly string[] };

/** Takes off the flags that plainly mean something else in this world, and says so. */
export function dropDoubtfulFlags({ rooms, mobiles, objects }: CircleWorld, ledger: Ledger): void {
  const drop = <T extends Flagged>(
    type: string,
    records: Map<number, T>,
    flag: string,
    mostShare: number,
    why: string,
  ): void => {
    const marked = [...records.values()].filter(({ flags }) => flags.includes(flag));
    if (marked.length <= records.size * mostShare) return;
    for (const record of marked) {
      records.set(record.vnum, { ...record, flags: record.flags.filter((each) => each !== flag) });
      ledger.omitEach(`${type}: flags that seem to mean something else`, record.at, [flag]);
    }
    const share = `${figures(marked.length)} of ${figures(records.size)}`;
    ledger.cautions.push(`${type}: the bit of ${flag} (on ${share}) was left out, since ${why}.`);
  };
  const dropCommon = (type: string, records: Map<number, Flagged>, shares: object): void => {
    if (records.size >= ENOUGH_TO_JUDGE)
      for (const [flag, share] of Object.entries(shares))
        drop(type, records, flag, share, "too many have it for that to be its meaning");
  };
  dropCommon("Rooms", rooms, OF_ROOMS);
  dropCommon("Objects", objects, OF_OBJECTS);

  const all = [...objects.values()];
  if (all.length > 0 && !all.some(({ isTba }) => isTba))
    drop("Mobiles", mobiles, "NOKILL", 0, "only tbaMUD and its kin give it that meaning");

  const weapons = all.filter(({ type }) => type === "weapon");
  const usable = weapons.filter(({ wear }) => wear.includes("wield") && wear.includes("take"));
  if (weapons.length >= ENOUGH_TO_JUDGE && usable.length < weapons.length / 2)
    ledger.cautions.push(
      `Objects: only ${figures(usable.length)} of ${figures(weapons.length)} weapons can be taken and wielded, so this fork seems to number its types or wear flags otherwise. They were read as Circle's.`,
    );
}
