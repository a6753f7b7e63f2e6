import type { Handover, Holder, Item, Reward, TrailEntry } from "./entries.ts";

// Most of what the trail costs is its bytes on their way to the database, so entries are stored as lists.
// This is a stored format: add to the end of a list, and change nothing.

const SORTS: readonly Holder["sort"][] = ["player", "room", "container", "npc", "shelf"];
const [PLAIN, INSIDE, SUM] = [0, 1, 2];
/** The bits of a handover's manner. */
const [GIFT, MAY_REPEAT] = [1, 2];
const NOBODY = -1;

/** A player has their account where others have their name. Holders are referred to by their place in the entry's list. */
type PackedHolder =
  | readonly [sort: number, id: string]
  | readonly [sort: number, id: string, name: string]
  | readonly [sort: number, id: string, name: string, carrier: number]
  | readonly [sort: number, id: string, name: string, carrier: number, keptFor: number];
type PackedItem = readonly [id: string, name: string, manner: number];
type PackedHandover = readonly [
  from: number,
  to: number,
  items: readonly PackedItem[],
  sums: readonly (readonly [currency: string, amount: number])[],
  manner: number,
];

type PlainReward = readonly [player: number, gifts: Reward["gifts"], flags: Reward["flags"]];
type PackedReward = PlainReward | readonly [...PlainReward, vars: NonNullable<Reward["vars"]>];

export type PackedEntry = readonly [
  at: number,
  by: number,
  verb: string,
  place: string,
  handovers: readonly PackedHandover[],
  holders: readonly PackedHolder[],
  ...rewards: [] | [readonly PackedReward[]],
];

export function pack({
  at,
  by,
  verb = "",
  place = "",
  handovers,
  rewards = [],
}: TrailEntry): PackedEntry {
  const holders: PackedHolder[] = [];
  const refer = (holder: Holder | undefined): number => {
    if (!holder) return NOBODY;
    const known = holders.findIndex((each) => each[1] === holder.id);
    if (known >= 0) return known;
    const { id, name = holder.account, carrier, keptFor } = holder;
    const sort = SORTS.indexOf(holder.sort);
    if (name === undefined) return holders.push([sort, id]) - 1;
    if (keptFor) return holders.push([sort, id, name, refer(carrier), refer(keptFor)]) - 1;
    return holders.push(carrier ? [sort, id, name, refer(carrier)] : [sort, id, name]) - 1;
  };
  const packed = handovers.map(
    ({ from, to, items = [], sums = [], isGift, mayRepeat }): PackedHandover => [
      refer(from),
      refer(to),
      items.map(({ id, name, isInside, isSum }) => [
        id,
        name,
        isInside ? INSIDE : isSum ? SUM : PLAIN,
      ]),
      sums.map(({ currency, amount }) => [currency, amount]),
      (isGift ? GIFT : 0) | (mayRepeat ? MAY_REPEAT : 0),
    ],
  );
  const entry = [at, refer(by), verb, place, packed, holders] as const;
  if (rewards.length === 0) return entry;
  return [
    ...entry,
    rewards.map(
      ({ player, gifts, flags, vars }): PackedReward =>
        vars ? [refer(player), gifts, flags, vars] : [refer(player), gifts, flags],
    ),
  ];
}

export function unpack([
  at,
  by,
  verb,
  place,
  handovers,
  holders,
  rewards = [],
]: PackedEntry): TrailEntry {
  const holderAt = (index = NOBODY): Holder | undefined => {
    const [sort = 0, id, name, carrier, keptFor] = holders[index] ?? [];
    if (id === undefined) return undefined;
    if (SORTS[sort] === "player") return { id, sort: "player", account: name };
    return {
      id,
      sort: SORTS[sort] ?? "container",
      name,
      carrier: holderAt(carrier),
      keptFor: holderAt(keptFor),
    };
  };
  return {
    at,
    by: holderAt(by),
    verb: verb || undefined,
    place: place || undefined,
    rewards: rewards.map(([index, gifts, flags, vars]) => ({
      player: holderAt(index) as Holder,
      gifts,
      flags,
      ...(vars && { vars }),
    })),
    handovers: handovers.map(
      ([from, to, items, sums, manner]): Handover => ({
        from: holderAt(from),
        to: holderAt(to),
        items: items.map(unpackItem),
        sums: sums.map(([currency, amount]) => ({ currency, amount })),
        isGift: (manner & GIFT) > 0,
        mayRepeat: (manner & MAY_REPEAT) > 0,
      }),
    ),
  };
}

function unpackItem([id, name, manner]: PackedItem): Item {
  return { id, name, isInside: manner === INSIDE, isSum: manner === SUM };
}
