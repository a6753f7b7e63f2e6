import type { CircleWorld } from "../read/circle-world.ts";
import type { CircleRoom } from "../read/room.ts";

const TEMPLE = 3001;
const UNFIT = ["DEATH", "GODROOM", "PRIVATE", "TUNNEL", "HOUSE", "DARK"];

/**
 * A MUD names its start in its C code. It is nearly always the temple, if there is one. If not, the
 * first rooms are mostly limbo and the gods' own, so a safe room in the largest region is a better guess.
 */
export function startRoom({ rooms }: CircleWorld): CircleRoom | undefined {
  const beside = (room: CircleRoom): CircleRoom[] =>
    [...room.exits.values()].flatMap(({ to }) => rooms.get(to ?? -1) ?? []);
  const temple = rooms.get(TEMPLE);
  if (temple && !temple.flags.includes("DEATH") && beside(temple).length > 0) return temple;

  const seen = new Set<CircleRoom>();
  let largest: CircleRoom[] = [];
  for (const first of rooms.values()) {
    if (seen.has(first)) continue;
    // A region's rooms are joined by exits that can be walked both ways.
    const region = new Set([first]);
    for (const room of region) {
      seen.add(room);
      for (const next of beside(room)) if (beside(next).includes(room)) region.add(next);
    }
    const fit = [...region].filter(
      (room) => beside(room).length > 0 && !room.flags.some((flag) => UNFIT.includes(flag)),
    );
    if (fit.length > largest.length) largest = fit;
  }
  // A dead end is often a guild's, whose guard lets few back in.
  const through = largest.filter((room) => beside(room).length > 1);
  const choice = (through.length > 0 ? through : largest).sort(
    (a, b) => beside(b).length - beside(a).length,
  );
  const peaceful = choice.find(({ flags }) => flags.includes("PEACEFUL"));
  const all = [...rooms.values()];
  return peaceful ?? choice[0] ?? all.find((room) => beside(room).length > 0) ?? all[0];
}
