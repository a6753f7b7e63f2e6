import type { Way } from "hearthwild/protocol";
import { v5 as uuidV5 } from "uuid";
import type { Thing } from "../../engine/core/thing.ts";
import { withOptions } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { plainExit } from "../blueprint/plain-exit.ts";
import { doorOf, Exit, type ExitBehavior, wayBack } from "../space/exit.ts";

/** Makes an exit that has no row until something changes it. It then loads as any Thing does. */
export function deriveExit(room: Thing, direction: Way, to: string): void {
  const { world } = room;
  const library = libraryOf(world);
  const options = { name: direction, behaviors: { exit: { direction, to } } };
  const exit = world.things.add({
    // A random id would let the timing of a load change the world's later dice.
    id: uuidV5(`${direction} ${to}`, room.id),
    template: plainExit(library, direction, to) ?? library.resolve("exit", options).template,
    own: withOptions({}, options),
    parent: room,
    derived: true,
  });
  shareGateDoor(exit.require(Exit));
}

export function isDerived({ thing }: ExitBehavior): boolean {
  return thing.state.status === "derived";
}

/** A gate's door stands in the way back too. The link is not saved, since this side comes and goes. */
export function shareGateDoor(exit: ExitBehavior): void {
  const { thing, world } = exit;
  // The gate's area joins it when it comes into memory.
  if (!world.things.from(exit.state.to)[0]) return;
  const gate = wayBack(exit);
  const door = gate && doorOf(gate.thing);
  for (const old of thing.children)
    if (old !== door && old.parent !== thing) old.node.setOtherParents(world.journal, []);
  if (door && !thing.children.includes(door))
    door.node.setOtherParents(world.journal, [thing.node]);
}
