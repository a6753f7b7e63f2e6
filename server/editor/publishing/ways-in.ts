import { areaIn, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import { isInSettings } from "../../engine/compiler/references.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";
import { waysOutOf } from "../../features/blueprint/exit-plans.ts";

const NO_WAY_IN =
  "Players have no way into this area. Whoever may build both here and in an open area, such as an admin, can link a room of each.";
const CUT_OFF = "No way leads to this room from where players come in. Link it to another room.";

/** Finds how players get into an area, and the rooms that they then cannot get to. Other areas are taken to be within reach. */
export class WaysIn {
  readonly #blueprint: Blueprint;
  readonly #area: string;
  /** By room, those that it leads to. */
  readonly #onward = new Map<string, readonly string[]>();
  /** The rooms that one can come to from outside, or by a teleport from inside. */
  readonly #entrances = new Set<string>();
  readonly #teleports = new Set<string>();
  /** Whether any entrance is from somewhere that players can be. */
  isAny = false;

  constructor(blueprint: Blueprint, area: string) {
    this.#blueprint = blueprint;
    this.#area = area;
  }

  add(key: string): void {
    const blueprint = this.#blueprint;
    for (const reference of blueprint.compiled(key)?.references ?? [])
      if (reference.mark.refersTo === "room" && isInSettings(reference))
        this.#teleports.add(reference.id);
    const { type, id } = parseKey(key);
    if (type !== "room") return;
    const onward = [...waysOutOf(blueprint, id, []).values()].map(({ spec }) => spec.to);
    this.#onward.set(id, onward);

    const abroad = [...onward, ...blueprint.roomsLeadingTo(id)].filter(
      (address) => areaIn(address) !== this.#area,
    );
    for (const address of abroad)
      if ([...waysOutOf(blueprint, address, []).values()].some(({ spec }) => spec.to === id))
        this.#enter(id, areaIn(address));
    // An area that names a room and has no exit to it most likely teleports there.
    const byExit = blueprint.outlines.leadingTo(id);
    for (const other of blueprint.outlines.naming(key))
      if (!byExit.includes(other)) this.#enter(id, other);
  }

  warnings(): Problem[] {
    const rooms = [...this.#onward.keys()];
    // An area may be there only for its kinds and sections.
    if (rooms.length === 0) return [];
    const { start, otherWaysIn } = this.#blueprint.area(this.#area) ?? {};
    for (const room of otherWaysIn ? rooms : start ? [start] : []) this.#enter(room);
    // Until there is a way in, the first room stands for it.
    const entrances = this.#entrances.size > 0 ? this.#entrances : rooms.slice(0, 1);
    const reached = new Set([...entrances, ...this.#teleports]);
    for (const room of reached) for (const to of this.#onward.get(room) ?? []) reached.add(to);
    return [
      ...(this.isAny ? [] : [{ definition: `area:${this.#area}`, path: [], message: NO_WAY_IN }]),
      ...rooms
        .filter((room) => !reached.has(room))
        .map((room) => ({ definition: `room:${room}`, path: ["exits"], message: CUT_OFF })),
    ].map((problem) => ({ ...problem, isWarning: true }));
  }

  #enter(room: string, from?: string): void {
    this.#entrances.add(room);
    this.isAny ||= from === undefined || !this.#blueprint.area(from)?.draft;
  }
}
