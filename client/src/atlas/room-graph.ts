import { BEARINGS, type ExitView, isDirection, type SeenRoom } from "hearthwild/protocol";

export type Position = readonly [x: number, y: number, z: number];

/** An exit between two rooms that have both been seen. */
export interface Link {
  readonly from: SeenRoom;
  readonly to: SeenRoom;
  readonly exit: ExitView;
}

export const offset = (from: Position, step: Position, times = 1): Position => [
  from[0] + step[0] * times,
  from[1] + step[1] * times,
  from[2] + step[2] * times,
];

export function coordinatesOf({ x, y, z = 0 }: SeenRoom): Position | undefined {
  return x === undefined || y === undefined ? undefined : [x, y, z];
}

/** Rooms of one sheet share their coordinates: each area has its own, the frontier has one. */
export function sheetOf(room: SeenRoom): string {
  return isWild(room) ? "" : `area ${room.area}`;
}

export function isWild(room: SeenRoom): boolean {
  return room.terrain !== undefined && coordinatesOf(room) !== undefined;
}

/** How the seen rooms connect. */
export class RoomGraph {
  readonly rooms: ReadonlyMap<string, SeenRoom>;
  readonly #wild = new Map<string, SeenRoom>();
  readonly #entrances = new Map<string, Link[]>();

  constructor(rooms: ReadonlyMap<string, SeenRoom>) {
    this.rooms = rooms;
    for (const from of rooms.values()) {
      if (isWild(from)) this.#wild.set(String(coordinatesOf(from)), from);
      for (const exit of from.exits) {
        const to = rooms.get(exit.to ?? "");
        if (!to) continue;
        const entrances = this.#entrances.get(to.id) ?? [];
        this.#entrances.set(to.id, entrances);
        entrances.push({ from, to, exit });
      }
    }
  }

  /** The room beyond an exit. One that did not exist when the exit was seen has to be worked out. */
  beyond(from: SeenRoom, exit: ExitView): SeenRoom | undefined {
    if (exit.to !== undefined) return this.rooms.get(exit.to);
    if (!isDirection(exit.direction)) return undefined;
    const { opposite, step } = BEARINGS[exit.direction];
    const back = this.linksTo(from).find((link) => link.exit.direction === opposite);
    if (back && !back.exit.oneWay) return back.from;
    const at = isWild(from) && coordinatesOf(from);
    return at ? this.#wild.get(String(offset(at, step))) : undefined;
  }

  linksFrom(from: SeenRoom): Link[] {
    return from.exits.flatMap((exit) => {
      const to = this.beyond(from, exit);
      return to ? { from, to, exit } : [];
    });
  }

  /** Only the exits that name this room. */
  linksTo(room: SeenRoom): readonly Link[] {
    return this.#entrances.get(room.id) ?? [];
  }
}
