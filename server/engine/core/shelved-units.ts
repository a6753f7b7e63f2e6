import type { ThingRow } from "./store.ts";
import { Custody, type Values } from "./template.ts";
import type { World } from "./world.ts";

interface Unit {
  readonly rows: readonly ThingRow[];
  changedIn: number;
}

/** Is it the root of a unit that is on the shelf? */
export function isShelved({ own }: Pick<ThingRow, "own">): boolean {
  return (own as Values)[Custody.name]?.shelved === true;
}

/** The root of a unit that nobody loads. */
export function asShelved(row: ThingRow): ThingRow {
  const custody = { ...(row.own as Values)[Custody.name], shelved: true };
  const own = { ...row.own, [Custody.name]: custody };
  return { ...row, parent: null, position: 0, onDemand: true, own };
}

/** The rows of shelved units that are in memory. They stay rows, so nothing in them runs or can be found. */
export class ShelvedUnits {
  readonly #world: World;
  readonly #byRoot = new Map<string, Unit>();

  constructor(world: World) {
    this.#world = world;
  }

  has(root: string): boolean {
    return this.#byRoot.has(root);
  }

  rows(): ThingRow[] {
    return [...this.#byRoot.values()].flatMap(({ rows }) => rows);
  }

  /** The root of the unit that a Thing is in, if that is in memory. */
  rootOf(id: string): string | undefined {
    return [...this.#byRoot].find(([, { rows }]) => rows.some((row) => row.id === id))?.[0];
  }

  /** What storage has answered. */
  remember(rows: readonly ThingRow[]): void {
    const root = rows.find(isShelved);
    if (root && !this.has(root.id)) this.#byRoot.set(root.id, { rows, changedIn: 0 });
  }

  /** `unsaved` are those of its rows that storage lacks. */
  put(root: string, rows: readonly ThingRow[], unsaved: readonly ThingRow[]): void {
    const unit = { rows, changedIn: 0 };
    this.#world.journal.put(this.#byRoot, root, unit);
    this.#world.unsaved.touch(unit);
    for (const row of unsaved) this.#world.unsaved.addRow(row);
  }

  take(root: string): readonly ThingRow[] {
    const rows = this.#byRoot.get(root)?.rows ?? [];
    this.#world.journal.put(this.#byRoot, root, undefined);
    return rows;
  }

  evictSaved(): void {
    for (const [root, unit] of this.#byRoot)
      if (this.#world.unsaved.isSaved(unit)) this.#byRoot.delete(root);
  }
}
