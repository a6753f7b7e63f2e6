import type { Direction } from "hearthwild/protocol";
import { DIRECTIONS } from "../../circle/facts/directions.ts";
import type { CircleWorld } from "./circle-world.ts";
import type { Ledger } from "./ledger.ts";
import type { CircleRoom } from "./room.ts";

// Each fork that added D6 to D9 chose an order of its own, which only its map can tell.

const DIAGONALS = DIRECTIONS.slice(6);
const LEAST_EVIDENCE = 5;

/** Turns the diagonal exits, and the resets of their doors, if the world is plainly not in tbaMUD's order. */
export function settleDiagonals({ rooms, zones }: CircleWorld, ledger: Ledger): void {
  const votes = new Map<string, number>();
  for (const room of rooms.values())
    for (const read of DIAGONALS.filter((direction) => room.exits.has(direction)))
      for (const meant of DIAGONALS.filter((other) => seemsToLead(room, read, other, rooms)))
        votes.set(read + meant, (votes.get(read + meant) ?? 0) + 1);
  const score = (order: readonly Direction[]): number =>
    order.reduce((sum, meant, index) => sum + (votes.get(DIAGONALS[index] + meant) ?? 0), 0);
  const [best = DIAGONALS] = ordersOf(DIAGONALS).sort((a, b) => score(b) - score(a));
  if (score(best) < Math.max(LEAST_EVIDENCE, 1.5 * score(DIAGONALS))) return;

  const turned = (read: Direction): Direction => best[DIAGONALS.indexOf(read)] ?? read;
  for (const room of rooms.values()) {
    const exits = new Map([...room.exits].map(([read, exit]) => [turned(read), exit]));
    rooms.set(room.vnum, { ...room, exits });
  }
  for (const zone of zones.values()) {
    const resets = zone.resets.map((reset) => {
      const read = reset.command === "D" ? DIRECTIONS[reset.args[1] ?? 0] : undefined;
      return read
        ? { ...reset, args: reset.args.with(1, DIRECTIONS.indexOf(turned(read))) }
        : reset;
    });
    zones.set(zone.vnum, { ...zone, resets });
  }
  ledger.cautions.push(`Exits: D6 to D9 were read as ${best.join(", ")}, which fits the map best.`);
}

/** Whether two straight steps end where the exit does, or the room speaks of no other diagonal. */
function seemsToLead(
  room: CircleRoom,
  read: Direction,
  meant: Direction,
  rooms: CircleWorld["rooms"],
): boolean {
  const [along, across] = [meant.slice(0, 5), meant.slice(5)] as [Direction, Direction];
  const after = (first: Direction, second: Direction): number | undefined =>
    rooms.get(room.exits.get(first)?.to ?? -1)?.exits.get(second)?.to;
  const to = room.exits.get(read)?.to;
  if (to !== undefined && [after(along, across), after(across, along)].includes(to)) return true;
  const isOnly = DIAGONALS.every((other) => other === read || !room.exits.has(other));
  const text = room.description.toLowerCase().replaceAll("-", "");
  return isOnly && DIAGONALS.every((other) => text.includes(other) === (other === meant));
}

function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}
