import { isWorn, type Journey, type Message, Player, slotsFor, type Thing } from "hearthwild";
import { hasBit } from "../facts/facts.ts";
import { isAffected } from "../magic/index.ts";
import { roomSays } from "./room-sentences.ts";

interface Sector {
  /** The flag that the importer gives its rooms. */
  readonly flag: string;
  readonly admits: (mover: Thing) => boolean;
  readonly refusal: () => Message;
}

const SECTORS: readonly Sector[] = [
  {
    flag: "needs-boat",
    admits: (mover) =>
      isAffected(mover, "WATERWALK") ||
      isAffected(mover, "FLYING") ||
      gearOf(mover).some((item) => item.is("circle/boat")),
    refusal: roomSays.needsBoat,
  },
  {
    flag: "needs-flight",
    admits: (mover) =>
      isAffected(mover, "FLYING") || mover.children.some((item) => isAffected(item, "FLYING")),
    refusal: roomSays.needsFlight,
  },
  {
    flag: "needs-air",
    admits: (mover) =>
      !mover.has(Player) ||
      isAffected(mover, "SCUBA") ||
      gearOf(mover).some((item) => isAffected(item, "SCUBA")),
    refusal: roomSays.needsAir,
  },
];

/** Circle asks about the room that is left too, which keeps fish in their lake. A player may always get out. */
export function sectorAgainst({ mover, from, to }: Journey): Message | undefined {
  const rooms = mover.has(Player) || !from ? [to] : [from, to];
  return SECTORS.find(
    ({ flag, admits }) => rooms.some((room) => hasBit(room, flag)) && !admits(mover),
  )?.refusal();
}

/** What is made to be worn works only while it is. Anything else need only be carried. */
function gearOf(mover: Thing): Thing[] {
  const isInHand = (slot: string): boolean => slot === "hold" || slot === "wield";
  return mover.children.filter((item) => isWorn(item) || slotsFor(item).every(isInHand));
}
