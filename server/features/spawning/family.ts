import { storable } from "../../engine/core/json.ts";
import type { ValueGroup, Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** What has been made in play of one kind, for one player or one area, with all that it has made in turn. */
export type Family = {
  /** The id of the player or of the area. */
  readonly account: string;
  readonly isPlayers: boolean;
  readonly kind: string;
};

export type Member = Family & {
  /** How many Things it stands for in its family's tally. */
  readonly weight: number;
  /** The last player to hold it was not the one whom it was made for. */
  readonly hasChangedHands?: boolean;
};

export const Membership: ValueGroup<Member> = { name: "family" };

export function membershipOf(thing: Thing): Member | undefined {
  return thing.read(Membership, "member");
}

export function setMembership(thing: Thing, member: Member): void {
  thing.write(Membership, "member", member);
}

/** A member that the tally leaves out. What it makes is still counted. */
export function uncounted({ account, isPlayers, kind }: Family): Member {
  return { account, isPlayers, kind, weight: 0 };
}

/** The values that make a new Thing one of a family. */
export function marksOf(family: Family | undefined): Values {
  return family ? { [Membership.name]: storable({ member: uncounted(family) }) } : {};
}

export function isOfFamily(thing: Thing, { account, kind }: Family): boolean {
  const member = membershipOf(thing);
  return member?.account === account && member.kind === kind;
}
