import assert from "node:assert/strict";
import { Room, type Thing, type World } from "hearthwild";
import { withDescendants } from "../../../server/engine/core/events.ts";
import { groupBy } from "../../../server/engine/core/group-by.ts";
import type { Rows } from "../simulation/invariants.ts";
import type { Cause, Ledger } from "./ledger.ts";
import { at, holderOf, type Line, type Model, nameOf, roomOf, writtenLines } from "./model.ts";
import type { Names } from "./names.ts";
import { isPlaced } from "./stored-rows.ts";

/** Counts what each line has made. It knows a Thing's line by its name, and never by its serial. */
export class Census {
  /** How often the server has taken one line for another, with nothing of a player's at stake. */
  harmlessGuesses = 0;
  readonly #names: Names;
  readonly #made = new Map<string, { mark: number; readonly isByReset: boolean }>();
  /** By mark, the highest count that each line has had. A builder's has one. */
  readonly #allowed = new Map<number, number>();
  /** Lines that the server has had to guess between are counted together from then on. */
  readonly #pools = new Map<number, readonly number[]>();
  /** The lines whose Things need not be there, as after a purge. */
  readonly #excused = new Set<number | undefined>();
  /** By mark, how many Things that resets had made were purged. Each is made anew when its line returns. */
  readonly #purgedHandouts = new Map<number, number>();
  /** The lines of which a player has had a Thing. */
  readonly #held = new Set<number | undefined>();

  constructor(names: Names) {
    this.#names = names;
  }

  markOf(id: string): number | undefined {
    return this.#made.get(id)?.mark;
  }

  /** `rows` and `world` are as they are now, and `ledger` has seen them. */
  check(world: World, rows: Rows, ledger: Ledger, model: Model, cause: Cause): void {
    for (const { mark, count } of writtenLines(model))
      this.#allowed.set(mark, Math.max(count, this.#allowed.get(mark) ?? 0));
    if (cause === "purge") this.#forgetPurged(rows);
    for (const [id, { row, name, isHandout }] of ledger.entries)
      if (name !== undefined && isPlaced(row))
        this.#note(id, name, cause === "time" && isHandout, ledger);

    const once = [...this.#made].filter(([, { isByReset }]) => !isByReset);
    for (const [pool, made] of groupBy(once, ([, { mark }]) => this.#poolOf(mark))) {
      const allowed = pool.reduce((sum, mark) => sum + (this.#allowed.get(mark) ?? 1), 0);
      const name = ledger.entries.get(made.at(-1)?.[0] ?? "")?.name;
      assert(made.length <= allowed, `The line of ${name} has made ${made.length}.`);
    }
    const standing = withDescendants([world.universe]);
    for (const line of writtenLines(model)) {
      const made = [...this.#made.values()].filter(({ mark }) => mark === line.mark).length;
      const isDue = made < line.count && this.#hasHome(line, model, standing, ledger);
      assert(
        !isDue || this.#excused.has(line.mark),
        `The line of ${nameOf(model, line)} has made only ${made}.`,
      );
    }
  }

  /** The server has said that a builder's version stays, and that leaves this line out. */
  excuse(name: string): void {
    this.#excused.add(this.#names.markOf(name));
  }

  /** Tells the Things of the lines that are not yet carried out, and whose holder a player has had. */
  waiting(model: Model, { entries }: Ledger): (id: string) => boolean {
    const isWaiting = (line: Line): boolean => {
      const holder = holderOf(model, line)?.mark;
      const ids = [...this.#made.keys()].filter((id) => this.markOf(id) === line.mark);
      const isAstray = (id: string): boolean => {
        const entry = entries.get(id);
        return entry?.wasHeld === false && this.markOf(entry.row.parent ?? "") !== holder;
      };
      return this.#held.has(holder) && (ids.length < line.count || ids.some(isAstray));
    };
    const marks = new Set(
      writtenLines(model).flatMap((line) => (isWaiting(line) ? line.mark : [])),
    );
    return (id) => marks.has(this.markOf(id) ?? 0) && !entries.get(id)?.wasHeld;
  }

  #forgetPurged(rows: Rows): void {
    for (const [id, { mark, isByReset }] of this.#made) {
      if (rows.has(id)) continue;
      this.#made.delete(id);
      this.#excused.add(mark);
      if (isByReset) this.#purgedHandouts.set(mark, (this.#purgedHandouts.get(mark) ?? 0) + 1);
    }
  }

  #replacesPurgedHandout(mark: number): boolean {
    const purged = this.#purgedHandouts.get(mark) ?? 0;
    if (purged > 0) this.#purgedHandouts.set(mark, purged - 1);
    return purged > 0;
  }

  #note(id: string, name: string, isByReset: boolean, ledger: Ledger): void {
    const mark = this.#names.markOf(name) ?? assert.fail(`No line has ever been ${name} (${id}).`);
    const known = this.#made.get(id) ?? {
      mark,
      isByReset: isByReset || this.#replacesPurgedHandout(mark),
    };
    this.#made.set(id, known);
    if (ledger.entries.get(id)?.wasHeld) this.#held.add(mark);
    if (known.mark === mark) return;
    const isAtStake = [...ledger.entries.values()].some(
      ({ row, wasHeld }) => wasHeld && (row.id === id || row.parent === id),
    );
    assert(!isAtStake, `A Thing that a player had or filled has turned into ${name} (${id}).`);
    const pool = [...new Set([...this.#poolOf(known.mark), ...this.#poolOf(mark)])];
    for (const each of pool) this.#pools.set(each, pool);
    known.mark = mark;
    this.harmlessGuesses += 1;
  }

  #poolOf(mark: number): readonly number[] {
    const pool = this.#pools.get(mark) ?? [mark];
    this.#pools.set(mark, pool);
    return pool;
  }

  /** A builder may have destroyed its room or its holder, and a player may have had that. */
  #hasHome(line: Line, model: Model, standing: readonly Thing[], ledger: Ledger): boolean {
    const holder = holderOf(model, line);
    const { name } = at(model.rooms, roomOf(model, line));
    return standing.some((thing) =>
      holder
        ? this.markOf(thing.id) === holder.mark && !ledger.entries.get(thing.id)?.wasHeld
        : thing.has(Room) && thing.name === name,
    );
  }
}
