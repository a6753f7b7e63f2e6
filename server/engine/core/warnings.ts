import { defineEvent } from "./events.ts";
import type { World } from "./world.ts";
/** Tells the game's own listeners of a fault in the world's content. */
export const Warned = defineEvent<{ readonly world: World; readonly message: string }>("warned");

/** Tells the log and the builders who are online of a fault that they can mend, and that play goes on despite. */
export function warn(world: World, message: string): void {
  world.log.warn({}, message);
  world.events.publish(Warned, { world, message }, []);
}
