import { canSee, doorOf, type ExitBehavior, Lockable, type Thing } from "hearthwild";

/** What opens and shuts in an exit, if the actor can see it. */
export function doorIn(actor: Thing, { thing: exit }: ExitBehavior): Thing | undefined {
  const door = [exit, doorOf(exit)].find((each) => each?.has(Lockable));
  return door && canSee(actor, exit) && canSee(actor, door) ? door : undefined;
}
