import type { FlagValue } from "../../engine/chains/flags.ts";
import type { VarChange } from "../../features/vars/vars.ts";

/** One of those between whom something has passed. */
export interface Holder {
  /** A Thing's id. */
  readonly id: string;
  readonly sort: "player" | "npc" | "container" | "room" | "shelf";
  /** A player's is looked up as the trail is read, so that it follows a rename, and ends with the account. */
  readonly name?: string;
  /** The id of a player's account, if it is not their own. */
  readonly account?: string;
  /** The player who was carrying a container. */
  readonly carrier?: Holder;
  /** The player for whom a container that is in no place was waiting. */
  readonly keptFor?: Holder;
}

export function isCharacter(holder?: Holder): holder is Holder & { sort: "player" | "npc" } {
  return holder?.sort === "player" || holder?.sort === "npc";
}

/** The player who was carrying a container, or else the holder itself. */
export function ownerOf(holder: Holder | undefined): Holder | undefined {
  return holder?.carrier ?? holder;
}

export function isStaffVerb(verb: string | undefined): boolean {
  return verb?.startsWith("@") === true;
}

export interface Item {
  readonly id: string;
  readonly name: string;
  /** It only went along, inside another of the items. */
  readonly isInside?: boolean;
  /** It is a heap of a currency, and is counted among the sums too. */
  readonly isSum?: boolean;
}

export interface Sum {
  readonly currency: string;
  readonly amount: number;
}

/** What is made has no `from`, and what has ended no `to`. */
export interface Way {
  readonly from?: Holder;
  readonly to?: Holder;
}

/** All that went one way in one turn. */
export interface Handover extends Way {
  readonly items?: readonly Item[];
  readonly sums?: readonly Sum[];
  readonly isGift?: boolean;
  /** Its player was past the limit, so the trail leaves it out if they do it again. */
  readonly mayRepeat?: boolean;
}

/** One Thing or one sum that has changed hands. */
export interface Passing extends Way {
  readonly thing?: Item;
  readonly sum?: Sum;
  /** Something went the other way in the same turn, as in a sale. */
  readonly isExchanged?: boolean;
  /** All that changed hands in the same turn. */
  readonly entry: TrailEntry;
}

/** What went with something that the game gave a player. */
export interface Reward {
  readonly player: Holder;
  /** The ids of what a handler gave them, even if that lies at their feet. */
  readonly gifts: readonly string[];
  /** By name, the new value of each flag of theirs that changed, or null if it was cleared. */
  readonly flags: Readonly<Record<string, FlagValue | null>>;
  /** What scripts changed of their vars, in order. */
  readonly vars?: readonly VarChange[];
}

/** The ids of the gifts that a reward names though they did not move: its flags came in a later turn than they did. */
export function earlierGifts({ gifts }: Reward, handovers: readonly Handover[]): string[] {
  const moved = new Set(handovers.flatMap(({ items = [] }) => items.map(({ id }) => id)));
  return gifts.filter((id) => !moved.has(id));
}

/** All that changed hands in one turn. */
export interface TrailEntry {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** The player whose command it was. */
  readonly by?: Holder;
  readonly verb?: string;
  /** The name of the room. */
  readonly place?: string;
  readonly handovers: readonly Handover[];
  readonly rewards?: readonly Reward[];
}
