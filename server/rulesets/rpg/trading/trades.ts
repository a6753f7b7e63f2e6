import { defineService, Player, shutsOut, type Thing, type World } from "hearthwild";
import { IDLE_MINUTES, MOST_THINGS, MOST_WITH_CONTENTS } from "./limits.ts";

/** What one player has put in, and what they know of the deal. It all stays theirs until the swap. */
export interface Side {
  readonly player: Thing;
  /** Each Thing, with the test of whether it has changed since both were shown it. */
  readonly things: ReadonlyMap<Thing, () => boolean>;
  readonly gold: number;
  readonly hasConfirmed: boolean;
  /** What they call the other player. */
  readonly partnerName: string;
  /** The tick of the last change that was not their own, once there has been one that could cost them. */
  readonly surprisedAt: number | undefined;
  /** The tick at which they first asked to see the deal after that, if they have. */
  readonly askedAt: number | undefined;
}

export interface Trade {
  readonly room: Thing;
  readonly host: Side;
  readonly guest: Side;
  /** Until the guest takes it up, it is only an invitation. */
  readonly isOpen: boolean;
  readonly endsAt: number;
}

/** By player. A trade holds nothing, so it is not saved. A guest is listed once it is open. */
export const Trades = defineService(() => new Map<Thing, Trade>());

export function tradeOf(player: Thing): Trade | undefined {
  return player.world.use(Trades).get(player);
}

export function allTrades(world: World): Trade[] {
  return [...new Set(world.use(Trades).values())];
}

/** The invitations that have reached a player. */
export function invitationsTo(player: Thing): Trade[] {
  return allTrades(player.world).filter(
    ({ isOpen, host, guest }) =>
      !isOpen && guest.player === player && !shutsOut(player, host.player),
  );
}

/** The trade of the player who holds a Thing, however deep, or who is that Thing. */
export function tradeAround(thing: Thing | undefined): Trade | undefined {
  if (!thing || thing.world.use(Trades).size === 0) return undefined;
  return thing.has(Player) ? tradeOf(thing) : tradeAround(thing.parent);
}

export function sidesFor({ host, guest }: Trade, player: Thing): [own: Side, other: Side] {
  return host.player === player ? [host, guest] : [guest, host];
}

/** The sides that have joined it. */
export function membersOf({ isOpen, host, guest }: Trade): Side[] {
  return isOpen ? [host, guest] : [host];
}

export function isEmpty({ host, guest }: Trade): boolean {
  return [host, guest].every(({ things, gold }) => things.size === 0 && gold === 0);
}

/** Changes a trade or a side, in a way that is undone with the turn. */
export function amend<Subject extends Trade | Side>(
  subject: Subject,
  changes: Partial<Subject>,
): void {
  const { world } = "room" in subject ? subject.room : subject.player;
  const before = { ...subject };
  world.journal.onRollback(() => Object.assign(subject, before));
  Object.assign(subject, changes);
}

/** Starts the idle time anew. An invitation cannot be drawn out. */
export function keepAlive(trade: Trade): void {
  const { world } = trade.room;
  if (trade.isOpen) amend(trade, { endsAt: world.tick + world.ticksIn(IDLE_MINUTES * 60_000) });
}

/** A Thing, and all that it holds. */
export function withContents(thing: Thing): Thing[] {
  return [thing, ...thing.children.flatMap(withContents)];
}

/** As many of the first items as one side may put in. */
export function withinLimits(items: readonly Thing[]): Thing[] {
  let inAll = 0;
  return items.slice(0, MOST_THINGS).filter((item) => {
    inAll += withContents(item).length;
    return inAll <= MOST_WITH_CONTENTS;
  });
}
