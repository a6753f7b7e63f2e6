import type { Listen } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed } from "../../engine/core/thing-events.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import { startRoom } from "../blueprint/current-blueprint.ts";
import { Player } from "../characters/player.ts";
import { draftOf } from "../space/draft-marks.ts";
import { Room } from "../space/room.ts";
import { sendTo } from "../travel/move.ts";
import { Instance, needInstance } from "./instance.ts";
import { instanceSays } from "./instance-sentences.ts";
import { eraseFromAtlases } from "./maps.ts";
import { survivorsIn } from "./own-things.ts";
import { register } from "./register.ts";

/** What arrives or leaves may set off a game's code, which may put more into the instance. */
const MOST_ROUNDS = 10;

/** What `discardInstance` takes besides the instance. */
export interface DiscardOptions {
  /** The room that gets its players, and what they left there. By default, or if it is in a draft, the start room. */
  readonly to?: Thing;
}

/** The instances that the running turn is in the middle of discarding. */
const Discarding = defineService(() => new Set<Thing>());

/**
 * Ends an instance. Its players go to `to`, and so does all that they left in it, however deep.
 * Only its own untouched Things end with it.
 *
 * @example
 * ```ts
 * const crypt = instanceOf(actor) ?? refuse("You are in no dungeon.");
 * discardInstance(crypt, { to: roomByKey(world, "town/gate") });
 * ```
 */
export function discardInstance(instance: Thing, options: DiscardOptions = {}): void {
  const doomed = needInstance(instance, "discardInstance");
  const { world } = doomed;
  const discarding = world.use(Discarding);
  // A game that discards when the last player leaves is asking again, because of this very discard.
  if (discarding.has(doomed)) return;
  const to = refugeFrom(doomed, options);
  world.journal.atomically(() => {
    world.journal.add(discarding, doomed);
    world.meter.exempt(() => {
      empty(doomed, to);
      const rooms = ownedBy(doomed).filter((thing) => thing.has(Room));
      doomed.destroy();
      eraseFromAtlases(doomed, rooms);
    });
    register(world, doomed.id, undefined);
    world.journal.remove(discarding, doomed);
  });
}

/** To destroy an instance as any other Thing would destroy what players left in it. */
export function guardInstances(on: Listen): void {
  on(Destroyed, ({ thing }) => {
    if (thing.has(Instance) && !thing.world.use(Discarding).has(thing))
      throw new Error(
        `${thing.name} is an instance. End it with discardInstance, and not destroy.`,
      );
  });
}

function refugeFrom(instance: Thing, options: DiscardOptions): Thing {
  const { world } = instance;
  // Not for players.
  const cure = 'Give a room outside it, as in { to: roomByKey(world, "town/gate") }.';
  if (!options || typeof options !== "object" || Object.keys(options).some((key) => key !== "to"))
    throw new Error(`The only option of discardInstance is \`to\`. ${cure}`);
  const { to = startRoom(world) } = options;
  const room = to?.world ? world.things.need(to.id) : undefined;
  if (!room?.has(Room) || !room.area)
    throw new Error(`The \`to\` of discardInstance is no room in the world. ${cure}`);
  if (room.area === instance)
    throw new Error(`The \`to\` of discardInstance is inside that instance. ${cure}`);
  // A builder can close an area at any time, and players could not get at their things in there.
  return draftOf(room) ? startRoom(world) : room;
}

/** Things go first, so that players see them as they arrive. */
function empty(instance: Thing, to: Thing): void {
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const survivors = survivorsIn(instance);
    if (survivors.length === 0) return;
    const players = survivors.filter((thing) => thing.has(Player));
    for (const thing of [...survivors.filter((each) => !each.has(Player)), ...players]) {
      if (thing.area !== instance) continue;
      thing.tell(instanceSays.discarded(), "system");
      sendTo(thing, to);
    }
  }
  throw new Error(
    `The instance of ${instance.name} cannot be emptied, since what is taken out of it is sent back. Discard it to a room that leads nobody into it.`,
  );
}
