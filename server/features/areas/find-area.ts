import { NotLoaded } from "../../engine/core/not-loaded.ts";
import { isSetAside } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { idsOfAreas, loadedArea } from "../blueprint/made-areas.ts";
import type { AreaSearch } from "../space/by-key.ts";
import { isUnfinished, madeInThisTurn, makeAtOnce, making } from "./make-area.ts";

/** Finds an authored area, whole. */
export function findArea(
  world: World,
  key: string,
  { room, ifSound }: AreaSearch = {},
): Thing | undefined {
  const blueprint = blueprintOf(world);
  const loaded = loadedArea(world, key);
  if (loaded && (!isUnfinished(loaded) || madeInThisTurn(world).has(key))) {
    world.things.needed.add(loaded);
    return loaded;
  }
  if (!blueprint.has(`area:${key}`) || (room !== undefined && !blueprint.has(`room:${room}`)))
    return undefined;
  for (const id of loaded ? [] : idsOfAreas(world, [key])) {
    if (ifSound && isSetAside(world, { thing: id })) return undefined;
    const stored = world.things.need(id);
    if (stored) return stored;
  }
  // Another turn would not see the definitions that this one has changed. And work that
  // waited for other work, as making and loading would, could wait in a circle.
  const cannotWait =
    (!loaded && blueprint.isBeingRevised) ||
    madeInThisTurn(world).size > 0 ||
    world.things.isLoading;
  if (cannotWait) return makeAtOnce(world, key);
  const work = making(world, key);
  return ifSound && isSetAside(world, work) ? undefined : world.journal.abort(new NotLoaded(work));
}
