import { coreSays } from "./core-sentences.ts";
import { asReason } from "./reasons.ts";
import type { Thing } from "./thing.ts";
import { Adding, Moved, Relocated, Removing } from "./thing-events.ts";

/** Asks everyone who has a say, and changes nothing. @returns the reason, if one refused. */
export function askTransfer(thing: Thing, to: Thing): string | undefined {
  const above = [to, ...to.ancestors];
  if (above.includes(thing)) return asReason(thing.world, coreSays.insideItself({ thing }));
  const { events } = thing.world;
  const transfer = { thing, from: thing.parent, to };
  return (
    events.request(Removing, transfer, [thing, ...thing.ancestors]) ??
    events.request(Adding, transfer, above)
  );
}

/** Moves a Thing and announces it. With no parent, it is out of the world, as an offline character is. */
export function relocate(thing: Thing, to: Thing | undefined): void {
  if (to && !to.exists)
    throw new Error(`Cannot move into ${to.name}: it was destroyed or has left memory.`);
  if (to && (to === thing || to.ancestors.includes(thing)))
    throw new Error(`Cannot put ${thing.name} inside itself.`);

  const { world, parent: from, area } = thing;
  thing.markChanged();
  if (from) world.unsaved.touch(from);
  if (to?.state.status === "derived") to.markChanged();
  if (to) thing.node.dropOtherParent(world.journal, to.node);
  thing.node.setParent(world.journal, to?.node);
  if (thing.session) world.things.trackSession(thing);
  if (thing.area !== area) world.scheduler.changeArea(thing);
  if (!from || !to) world.things.trackUnit(thing);
  world.events.publish(Relocated, { thing, from }, []);
  announceMove(thing, from, to);
}

export function announceMove(thing: Thing, from: Thing | undefined, to: Thing | undefined): void {
  const audience = (from === to ? [from, thing] : [from, thing, to]).filter(
    (member) => member !== undefined,
  );
  thing.world.events.publish(Moved, { thing, from, to }, audience);
}
