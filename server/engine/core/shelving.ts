import { relocate } from "./containment.ts";
import { NotLoaded } from "./not-loaded.ts";
import { isSetAside } from "./set-aside.ts";
import { asShelved } from "./shelved-units.ts";
import { Custody } from "./template.ts";
import type { Thing } from "./thing.ts";
import { ownedBy, rowOf } from "./thing-row.ts";
import type { World } from "./world.ts";

/** Takes a Thing out of the world and out of memory. Its rows stay, as a unit that only `unshelve` loads. */
export function shelveUnit(root: Thing): void {
  const { things, unsaved } = root.world;
  if (root.parent) relocate(root, undefined);
  const all = ownedBy(root).filter(({ state }) => state.status === "stored");
  const rows = all.map((thing) => (thing === root ? asShelved(rowOf(thing)) : rowOf(thing)));
  things.dismiss(root);
  const changed = rows.filter(({ id }) => id === root.id || unsaved.has(id));
  things.shelved.put(root.id, rows, changed);
}

/**
 * Brings shelved units into memory, where they are nowhere until they are moved or shelved again.
 * @returns their roots, without any that storage has lost or cannot read.
 */
export function unshelveUnits(world: World, roots: readonly string[]): Thing[] {
  const { things, journal, meter } = world;
  const isLost = (id: string): boolean => things.knows(id) || things.absent.has(id);
  const [first, ...others] = roots
    .filter((id) => !things.shelved.has(id) && !isLost(id) && !isSetAside(world, { thing: id }))
    .map((thing) => ({ thing }));
  meter.lookUps += roots.length;
  if (first) journal.abort(new NotLoaded(first, others));

  return roots.flatMap((id) => {
    const root = things.load(things.shelved.take(id)).find((thing) => thing.id === id);
    root?.write(Custody, "shelved", undefined);
    return root ?? [];
  });
}

/** Puts some of a Thing's children back in the places that they once had among the others. */
export function restoreOrder(parent: Thing, positions: ReadonlyMap<Thing, number>): void {
  const children = parent.children.filter((child) => child.parent === parent);
  const staying = children.filter((child) => !positions.has(child));
  const used = new Set(staying.map(({ node }) => node.position));
  const wanted = children.map((child) => {
    const position = positions.get(child);
    const isFree = position !== undefined && !used.has(position);
    if (isFree) used.add(position);
    return { child, position: isFree ? position : child.node.position };
  });
  for (const { child, position } of wanted.sort((a, b) => a.position - b.position))
    child.node.setParent(parent.world.journal, parent.node, position);
}
