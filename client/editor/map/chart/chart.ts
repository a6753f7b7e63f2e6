import { BEARINGS, type Direction } from "hearthwild/protocol";
import { titleOf } from "../../../../shared/editor/titles.ts";
import type { Value } from "../../../../shared/editor/values.ts";
import type { WayOut } from "../../../../shared/editor/viewing.ts";
import { offset, type Position } from "../../../src/atlas/room-graph.ts";
import type { Places } from "./arrange.ts";
import { arrangeWithDigs, type Dig } from "./digs.ts";
import { type Box, boxAround, CELL, cardBox, centreOf } from "./geometry.ts";
import { type Line, linesOf } from "./lines.ts";
import { asSeen, type Exit, type Room } from "./rooms.ts";

/** As far as the layout slides a room along its exit. */
const STRETCHES = [1, 2, 3, 4];

export interface Level {
  readonly rooms: readonly Room[];
  readonly lines: readonly Line[];
  readonly box: Box;
}

/** Where all of an area's rooms and exits lie. It is made anew for each save, from the one before. */
export class Chart {
  readonly rooms = new Map<string, Room>();
  /** The highest first. */
  readonly levels: readonly number[];
  readonly #places: Places;
  readonly #cells = new Map<string, Room>();
  readonly #levels = new Map<number, Level>();

  constructor(
    definitions: ReadonlyMap<string, Value>,
    ways: ReadonlyMap<string, readonly WayOut[]>,
    before?: Chart,
    digs: readonly Dig[] = [],
  ) {
    const written = [...definitions].filter(([key]) => key.startsWith("room:"));
    const seen = written.map(([key, value]) => asSeen(key, value, ways.get(key) ?? []));
    this.#places = arrangeWithDigs(seen, digs, before ? before.#places : undefined);
    for (const [key, value] of written) {
      const at = this.#places.get(key)?.at ?? [0, 0, 0];
      const [name, centre] = [titleOf(key, value), centreOf(at)];
      const room = {
        key,
        name,
        value,
        ways: ways.get(key) ?? [],
        at,
        centre,
        box: cardBox(centre),
      };
      this.rooms.set(key, room);
      this.#cells.set(String(at), room);
    }
    const heights = new Set(Array.from(this.rooms.values(), ({ at }) => at[2]));
    this.levels = [...heights].sort((one, other) => other - one);
  }

  level(height: number): Level {
    const known = this.#levels.get(height);
    if (known) return known;
    const rooms = [...this.rooms.values()].filter(({ at }) => at[2] === height);
    const lines = linesOf(rooms, this);
    const points = [...rooms, ...lines.flatMap(({ stub }) => stub ?? [])].map(
      ({ centre }) => centre,
    );
    const level = { rooms, lines, box: boxAround(points, [CELL[0] / 2, CELL[1] / 2]) };
    this.#levels.set(height, level);
    return level;
  }

  roomAt(at: Position): Room | undefined {
    return this.#cells.get(String(at));
  }

  /** If it is in this area. */
  beyond({ way }: Exit): Room | undefined {
    return this.rooms.get(`room:${way.to}`);
  }

  nameBeyond(exit: Exit): string {
    const { to, toName } = exit.way;
    return this.beyond(exit)?.name ?? toName ?? (to.includes("/") ? to : `The frontier at ${to}`);
  }

  /** The exit that `idOf` names. */
  exit(id: string): Exit | undefined {
    const [key = "", ...words] = id.split(" ");
    const from = this.rooms.get(key);
    const way = from?.ways.find(({ direction }) => direction === words.join(" "));
    return from && way && { from, way };
  }

  /** How many cells away a room that is dug will stand: as many as are wanted, if that one is free. */
  reachFor(from: Room, direction: Direction, wanted = 1): number | undefined {
    const { step } = BEARINGS[direction];
    return [wanted, ...STRETCHES].find((times) => !this.roomAt(offset(from.at, step, times)));
  }

  /** The room that an exit that way leads to, or else the nearest that lies that way. */
  towards(from: Room, direction: Direction): Room | undefined {
    const way = from.ways.find((each) => each.direction === direction);
    const next = way && this.beyond({ from, way });
    if (next && next !== from) return next;
    const step = BEARINGS[direction].step;
    const ahead = [...this.rooms.values()].flatMap((room) => {
      const [x, y, z] = offset(room.at, from.at, -1);
      const along = (x * step[0] + y * step[1] + z * step[2]) / Math.hypot(...step);
      const across = Math.sqrt(Math.max(0, x * x + y * y + z * z - along * along));
      return along > 0 && (z === 0 || step[2] !== 0) ? { room, cost: along + 2 * across } : [];
    });
    return ahead.sort((one, other) => one.cost - other.cost)[0]?.room;
  }
}
