import type { Problem } from "../../engine/compiler/definitions.ts";
import { NO_AREA, parseKey, spotOfKey } from "../../engine/compiler/definitions.ts";
import { inBatches } from "../../engine/core/batches.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";

/** The ways out of an area's rooms, small enough to be kept for a million of them. */
interface Ways {
  /** The rooms' ids, a line for each. */
  readonly rooms: string;
  /** Pairs of line numbers: from the first room, one can walk to the second. */
  readonly inner: Uint32Array;
  /** By the room that they start from, those that leave the area. */
  readonly outer: ReadonlyMap<string, readonly string[]>;
}

/** Finds the rooms that nobody could get to. An area that it has not been shown is taken to be within reach. */
export class Reachability {
  readonly #blueprint: Blueprint;
  readonly #ways = new Map<string, Ways>();
  /** By area, the rooms at which a walk has yet to enter it. */
  readonly #entrances = new Map<string, Set<string>>();

  constructor(blueprint: Blueprint) {
    this.#blueprint = blueprint;
  }

  addArea(area: string): void {
    const rooms = this.#blueprint.roomsIn(area);
    const lines = new Map(rooms.map((id, line) => [id, line]));
    const inner: number[] = [];
    const outer = new Map<string, string[]>();
    for (const [id, line] of lines) {
      for (const to of this.#blueprint.planned(id)?.targets ?? []) {
        const beyond = lines.get(to);
        if (beyond !== undefined) inner.push(line, beyond);
        else outer.set(id, [...(outer.get(id) ?? []), to]);
      }
    }
    this.#ways.set(area, { rooms: rooms.join("\n"), inner: Uint32Array.from(inner), outer });
    if (this.#blueprint.area(area)?.otherWaysIn) for (const room of rooms) this.addEntrance(room);
  }

  /** For a room that one can come to without an exit, as by a teleport. */
  addEntrance(room: string): void {
    const area = areaOfOrigin(room);
    this.#entrances.set(area, (this.#entrances.get(area) ?? new Set()).add(room));
  }

  /** One warning for each area, or a large world with unlinked areas would print thousands. */
  warnings(): Problem[] {
    const { outlines } = this.#blueprint;
    const starts = outlines
      .about("start")
      .flatMap(([area]) => this.#blueprint.area(area)?.start ?? []);
    if (starts.length === 0) return [];
    for (const room of [...starts, ...this.#nextToUnshown()]) this.addEntrance(room);
    const reached = new Map<string, Uint8Array>();
    // An area that is entered again comes up again, since it is put back at the end of the map.
    for (const [area, entrances] of this.#entrances) {
      this.#entrances.delete(area);
      this.#walk(area, entrances, reached);
    }
    return [...this.#ways].flatMap(([area, { rooms }]) => {
      const [id, ...rest] = rooms
        .split("\n")
        .filter((room, line) => room && !reached.get(area)?.[line]);
      if (id === undefined) return [];
      const others = rest.length > 0 ? `, like ${rest.length} more in its area` : "";
      const message = `The room "${id}" is unreachable from the start${others}. Add an exit that leads to it.`;
      return { ...spotOfKey(`room:${id}`), isWarning: true, message };
    });
  }

  /** The rooms that an area which has not been shown names, or has an exit from. */
  #nextToUnshown(): string[] {
    const { outlines } = this.#blueprint;
    const isUnshown = (area: string): boolean => area !== NO_AREA && !this.#ways.has(area);
    return [...this.#ways].flatMap(([area, { outer }]) => [
      ...[...outer].flatMap(([room, beyond]) =>
        beyond.map(areaOfOrigin).some(isUnshown) ? room : [],
      ),
      ...outlines
        .about(`names ${area}`)
        .flatMap(([other, { findings }]) => (isUnshown(other) ? (findings?.names[area] ?? []) : []))
        .flatMap((name) => (name.startsWith("room:") ? parseKey(name).id : [])),
    ]);
  }

  #walk(area: string, entrances: ReadonlySet<string>, reached: Map<string, Uint8Array>): void {
    const ways = this.#ways.get(area);
    if (!ways) return;
    const rooms = ways.rooms.split("\n");
    const isReached = reached.get(area) ?? new Uint8Array(rooms.length);
    reached.set(area, isReached);
    const pending = rooms.flatMap((room, line) =>
      entrances.has(room) && !isReached[line] ? line : [],
    );
    const pairs = pending.length > 0 ? inBatches([...ways.inner], 2) : [];
    const onward = groupBy(pairs, ([from]) => from);
    for (const line of pending) {
      if (isReached[line]) continue;
      isReached[line] = 1;
      for (const [, to = 0] of onward.get(line) ?? []) pending.push(to);
      for (const beyond of ways.outer.get(rooms[line] ?? "") ?? []) this.addEntrance(beyond);
    }
  }
}
