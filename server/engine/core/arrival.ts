import { inBatches } from "./batches.ts";
import type { Turns } from "./not-loaded.ts";
import { RowReader } from "./row-reader.ts";
import type { ThingRow } from "./store.ts";
import { NO_BEHAVIORS, restoreBehaviors } from "./stored-behaviors.ts";
import type { Values } from "./template.ts";
import { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** Each is a few milliseconds' worth, if the rows' rooms have to be compiled. */
const ROWS_BUILT_PER_TURN = 25;
const ROWS_LINKED_PER_TURN = 1000;

/** Stored rows on their way into memory. Until `LoadedThings` takes them in, nothing can find their Things. */
export class Arrival {
  /** As they are stored, in the order of their positions. */
  readonly rows: readonly ThingRow[];
  readonly #world: World;
  readonly #built = new Map<string, { readonly thing: Thing; readonly row: ThingRow }>();
  /** The edition of the definitions that it was built by ahead of time, if it was. */
  #builtBy: object | undefined;

  constructor(world: World, rows: readonly ThingRow[]) {
    this.#world = world;
    this.rows = rows.toSorted((a, b) => a.position - b.position);
  }

  /** Does most of the work of a large unit's load beforehand, in turns that are short enough for play to go on. */
  async buildAhead(turn: Turns["turn"], isWanted: () => boolean): Promise<void> {
    const reader = this.#world.use(RowReader);
    const { edition } = reader;
    for (const some of inBatches(this.rows, ROWS_BUILT_PER_TURN)) {
      if (!isWanted()) return;
      await turn(() => this.#build(some));
    }
    for (const some of inBatches(this.rows, ROWS_LINKED_PER_TURN))
      await turn(() => this.#link(some));
    this.#builtBy = edition;
  }

  /** Each Thing with its translated row. Those whose parents are among them are inside those already. */
  complete(): { readonly thing: Thing; readonly row: ThingRow }[] {
    if (this.#builtBy !== this.#world.use(RowReader).edition) {
      this.#build(this.rows);
      this.#link(this.rows);
    }
    return [...this.#built.values()];
  }

  #build(stored: readonly ThingRow[]): void {
    const reader = this.#world.use(RowReader);
    const rows = stored.map((row) => reader.translate(row));
    reader.needDefinitions(rows);
    for (const row of rows) {
      const thing = new Thing(this.#world, row.id, {
        template: reader.templateOf(row),
        origin: row.origin ?? undefined,
        own: row.own as Values,
        status: "stored",
        behaviors: NO_BEHAVIORS,
        session: undefined,
      });
      thing.change({ behaviors: restoreBehaviors(thing, row.behaviors) });
      this.#built.set(row.id, { thing, row });
    }
  }

  #link(rows: readonly ThingRow[]): void {
    for (const { id, parent, position } of rows) {
      const holder = this.#built.get(parent ?? "")?.thing;
      if (holder)
        this.#built.get(id)?.thing.node.setParent(this.#world.journal, holder.node, position);
    }
  }
}
