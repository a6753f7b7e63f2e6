import { provide } from "../../engine/core/service.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { World } from "../../engine/core/world.ts";
import type { Module } from "../../engine/modules/module.ts";
import { ReachingShelf } from "../spawning/hand-out.ts";
import { shelfOf } from "./lots.ts";
import { OpenLots } from "./shelve.ts";

export const shelf: Module = { provides: [provide(ReachingShelf, reachingShelf)] };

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
