import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** Those from whom a wrapper of `look` kept the room when they came in. Their clients are told nothing of it. */
const KeptInTheDark = defineService(() => new WeakSet<Thing>());

export function isWatching(viewer: Thing): boolean {
  return !viewer.world.use(KeptInTheDark).has(viewer);
}

export function setWatching(viewer: Thing, watches: boolean): void {
  if (isWatching(viewer) === watches) return;
  const inTheDark = viewer.world.use(KeptInTheDark);
  const toggle = (): void => void (inTheDark.delete(viewer) || inTheDark.add(viewer));
  viewer.world.journal.onRollback(toggle);
  toggle();
}

/** The players whose clients show this room. */
export function watchersOf(room: Thing, except?: Thing): Thing[] {
  const inTheDark = room.world.use(KeptInTheDark);
  return room.world.things.playedIn(room).filter((each) => each !== except && !inTheDark.has(each));
}
