import assert from "node:assert/strict";
import { Container, type World } from "hearthwild";
import type { ThingRow } from "../../../server/engine/core/store.ts";
import { type Rows, rootOf } from "../simulation/invariants.ts";
import { at, type Model, RESET_TICKS, WILDS } from "./model.ts";
import { holdersOf, isCharacter, isLot, isPlaced, isRoom } from "./stored-rows.ts";

/** What has just happened, which decides what may have become of a Thing. */
export type Cause = "play" | "time" | "files" | "building" | "purge";

/** What is known of a Thing from watching it. */
export interface Entry {
  /** Undefined for one that was made and shelved in one step. */
  name?: string;
  row: ThingRow;
  /** The tick at which it came to where it is, or was last seen on the shelf. */
  since: number;
  /** What it was in until a player first had it. */
  placedIn: string | null;
  /** Its line is in the area that resets, or has been. */
  isHandout: boolean;
  wasHeld: boolean;
  /** An author has put it in something that was no container, so it has never been in reach there. */
  isSealed?: boolean;
}

/** Follows every Thing by its id through the stored rows, and sees that nothing is lost which a player has had. */
export class Ledger {
  readonly entries = new Map<string, Entry>();
  litterCleared = 0;
  /** The ids of the Things that some player has had. */
  get held(): string[] {
    return [...this.entries].flatMap(([id, { wasHeld }]) => (wasHeld ? id : []));
  }

  check(world: World, rows: Rows, model: Model, cause: Cause): void {
    for (const [id, entry] of this.entries) {
      if (entry.wasHeld) this.#checkHeld(entry, rows, world.tick, cause);
      else if (!rows.has(id) && isPlaced(entry.row))
        assert(
          cause === "purge" || (cause === "time" && this.#isLitter(entry, rows, world.tick)),
          `${entry.name} (${id}) was destroyed, and not shelved.`,
        );
    }
    for (const id of this.entries.keys()) if (!rows.has(id)) this.entries.delete(id);
    const { name } = at(model.areas, WILDS);
    const wilds = world.universe.children.find((area) => area.name === name)?.origin;
    for (const row of rows.values()) this.#note(world, row, rows, wilds, cause);
  }

  #checkHeld(entry: Entry, rows: Rows, tick: number, cause: Cause): void {
    const { id, parent } = entry.row;
    const [row, label] = [rows.get(id), `${entry.name} (${id}), which a player had,`];
    if (!row) {
      assert(cause === "time" && this.#isLitter(entry, rows, tick), `${label} is lost.`);
      this.litterCleared += 1;
    } else if (cause === "files" && row.parent !== parent) {
      // A `was` that comes late joins the room that stood in for a while to the old one.
      const isJoined = isRoom(this.entries.get(parent ?? "")?.row) && !rows.has(parent ?? "");
      assert(isJoined, `${label} was moved by a change to the files.`);
    }
  }

  /** It was handed out and lay on a floor for two resets, or has always been inside one that did. */
  #isLitter({ row, since, isHandout, placedIn }: Entry, rows: Rows, tick: number): boolean {
    const holder = this.entries.get(row.parent ?? "");
    if (!holder || !isHandout) return false;
    if (isRoom(holder.row)) return tick - since >= 2 * RESET_TICKS;
    return (
      row.parent === placedIn && !rows.has(holder.row.id) && this.#isLitter(holder, rows, tick)
    );
  }

  #note(world: World, row: ThingRow, rows: Rows, wilds: string | undefined, cause: Cause): void {
    const thing = world.things.find(row.id);
    const root = rootOf(row, rows);
    if (thing)
      assert.equal(thing.parent?.id ?? null, row.parent, `${thing.name} is stored elsewhere.`);
    const isAway = isLot(root) || isCharacter(root);
    assert(
      isAway || [root.id, root.parent].includes(world.universe.id),
      `The ${row.kind} ${row.id} is stored nowhere.`,
    );
    assert(isAway || thing, `The ${row.kind} ${row.id} is stored, but not in the world.`);
    assert(
      !isLot(root) || !(thing || isCharacter(row)),
      `The ${row.kind} ${row.id} must not be shelved.`,
    );

    const known = this.entries.get(row.id);
    const entry: Entry = known ?? {
      ...{ row, since: world.tick, placedIn: row.parent },
      ...{ isHandout: false, wasHeld: false },
    };
    if (entry.row.parent !== row.parent || isLot(root)) entry.since = world.tick;
    if (!known || entry.row.parent !== row.parent)
      entry.isSealed = cause !== "play" && thing?.parent?.has(Container) === false;
    // What a kind has stocked is as its holder is.
    entry.isHandout ||= row.origin
      ? wilds !== undefined && thing?.origin?.startsWith(wilds) === true
      : this.entries.get(entry.placedIn ?? "")?.isHandout === true;
    entry.wasHeld ||= holdersOf(row, rows).some(isCharacter);
    if (!entry.wasHeld && cause !== "play") entry.placedIn = row.parent;
    this.entries.set(row.id, Object.assign(entry, { row, name: thing?.name ?? entry.name }));
  }
}
