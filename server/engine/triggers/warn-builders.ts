import type { World } from "../core/world.ts";
import { Player } from "../players/player.ts";
import { hasRole } from "../players/roles.ts";

/** Logs a fault in the world's content, and tells the builders who are online. */
export function warnBuilders(world: World, message: string): void {
  world.log.warn({}, message);
  for (const { thing } of world.all(Player))
    if (hasRole(thing, "builder")) thing.tell(message, "system");
}
