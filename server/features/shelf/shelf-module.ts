import { provide } from "../../engine/core/service.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import { Loaded } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import type { Module } from "../../engine/modules/module.ts";
import { ReachingShelf } from "../spawning/hand-out.ts";
import { Lots, shelfOf } from "./lots.ts";
import { shelfSays } from "./shelf-sentences.ts";
import { OpenLots } from "./shelve.ts";

export const shelf: Module = {
  sentences: [shelfSays],
  provides: [provide(ReachingShelf, reachingShelf)],
  listen: (on) => on(Loaded, ({ things: [first] }) => first && reservePlaces(first.world)),
};

/** A lot goes back to its old place among its siblings, which their rows alone would not keep free. */
function reservePlaces(world: World): void {
  for (const { parent = "", position } of world.records(Lots).entries().values())
    world.things.find(parent)?.node.reserve(world.journal, position);
}

function reachingShelf<T>(world: World, ids: readonly string[], work: () => T): T {
  const roots = ids.flatMap((id) =>
    needIfSound(world, id) ? [] : (world.things.shelved.rootOf(id) ?? []),
  );
  if (roots.length === 0) return work();
  const open = new OpenLots(
    world,
    roots.flatMap((root) => shelfOf(world).lotOf(root) ?? []),
  );
  const result = work();
  open.close();
  return result;
}
