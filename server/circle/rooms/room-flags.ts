import {
  Arrived,
  hasRole,
  type Journey,
  type Listen,
  type Message,
  Passing,
  Player,
  roomOf,
  Speaking,
  type Thing,
} from "hearthwild";
import { COMBAT_CHANNEL, Combatant, hurt } from "hearthwild/rpg";
import { hasBit } from "../facts/facts.ts";
import { isImmortal } from "../facts/immortals.ts";
import { roomSays } from "./room-sentences.ts";
import { sectorAgainst } from "./sectors.ts";

/** How many players fill a TUNNEL, or make a PRIVATE room private. */
const FULL = 2;
const DEADLY_DAMAGE = 999_999;

/** What sectors and the flags TUNNEL, GODROOM, PRIVATE, DEATH and SOUNDPROOF do. */
export function heedRoomFlags(on: Listen): void {
  on(Passing, (journey) => {
    const refusal = journey.exit ? againstWalking(journey) : againstIntruding(journey);
    if (refusal !== undefined) journey.cancel(refusal);
  });
  on(Arrived, ({ mover, to, manner }) => {
    if (!hasBit(to, "DEATH") || !mover.exists || mover.parent !== to) return;
    // As on the real server, whoever a script puts there lives.
    if (manner.startsWith("script-")) return;
    if (!mover.has(Combatant) || isImmortal(mover)) return;
    mover.tell(roomSays.kills(), COMBAT_CHANNEL);
    hurt(mover, DEADLY_DAMAGE);
  });
  on(Speaking, ({ speaker, to, channel, cancel }) => {
    if ((!to && channel === undefined) || isImmortal(speaker)) return;
    if (isSoundproof(speaker)) cancel(roomSays.muffled());
    else if (to && isSoundproof(to)) cancel(roomSays.outOfHearing({ listener: to }));
  });
}

function againstWalking(journey: Journey): Message | undefined {
  const { mover, to, manner } = journey;
  if (isImmortal(mover)) return undefined;
  if (hasBit(to, "GODROOM")) return roomSays.forGods();
  if (hasBit(to, "TUNNEL") && isFull(to)) return roomSays.crowded();
  if (hasBit(to, "DEATH") && manner === "flee") return roomSays.deadly();
  return sectorAgainst(journey);
}

/** PRIVATE is there to keep `@goto` out. Players may walk in, or be sent. */
function againstIntruding({ mover, from, to }: Journey): Message | undefined {
  const intrudes = from && hasBit(to, "PRIVATE") && isImmortal(mover) && !hasRole(mover, "admin");
  return intrudes && isFull(to) ? roomSays.private() : undefined;
}

/** Those who have lost their connection do not count, or two of them could stop a passage for good. */
function isFull(room: Thing): boolean {
  return room.children.filter((thing) => thing.has(Player) && thing.isPlayed).length >= FULL;
}

function isSoundproof(character: Thing): boolean {
  const room = roomOf(character);
  return room !== undefined && hasBit(room, "SOUNDPROOF");
}
