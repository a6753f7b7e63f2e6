import {
  Connected,
  keptFor,
  type Listen,
  Moved,
  Player,
  playersInWorld,
  type Thing,
  Ticked,
} from "hearthwild";
import { keepTime, Lamp } from "./lamp.ts";

/** How soon a lost connection is noticed. */
const EVERY_TICKS = 5;

/** A lamp stays lit while its bearer is away, or it waits for someone, but burns no fuel. */
export function saveFuel(on: Listen): void {
  on(Connected, ({ player }) => keepTimeIn(player));
  on(Moved, ({ thing, from, to }) => {
    const hasLeftTheWorld = !to && thing.has(Player);
    if (hasLeftTheWorld || isWithAbsentee(from) || isWithAbsentee(to)) keepTimeIn(thing);
  });
  on(Ticked, ({ world, tick }) => {
    if (tick % EVERY_TICKS !== 0) return;
    for (const player of playersInWorld(world)) if (!player.isPlayed) keepTimeIn(player);
  });
}

function isWithAbsentee(holder: Thing | undefined): boolean {
  if (!holder) return false;
  if (!holder.parent && keptFor(holder) !== undefined) return true;
  return holder.has(Player) ? !holder.isPlayed : isWithAbsentee(holder.parent);
}

function keepTimeIn(thing: Thing): void {
  const lamp = thing.exists ? thing.find(Lamp) : undefined;
  if (lamp) keepTime(lamp);
  thing.children.forEach(keepTimeIn);
}
