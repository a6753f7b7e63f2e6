import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Listen } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved, Ticked } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { Player } from "../characters/player.ts";
import { roomOf } from "./room.ts";

const state = { ids: z.array(z.string()) };

const Hosts = defineService(() => new Set<Behavior<typeof state>>());

/** On a place that Things are shared with. Their rows lie with their own parents, perhaps in an area that is out of memory. */
export const Guests = defineBehavior({
  name: "hearthwild.guests",
  internal: true,
  state,
  attached(self) {
    const { world } = self;
    world.journal.add(world.use(Hosts), self);
    self.onDetach(() => world.journal.remove(world.use(Hosts), self));
  },
});

export function noteGuest(place: Thing, guest: Thing): void {
  const guests = place.find(Guests) ?? place.attach(Guests, { ids: [] });
  guests.update({ ids: [...new Set([...guests.state.ids, guest.id])] });
}

/** Whatever is shared with a room that has a player in it is loaded, and stays in memory. */
export function keepGuests(on: Listen): void {
  on(Moved, ({ thing, to }) => {
    if (to && thing.has(Player)) fetchGuests(thing.world, () => new Set([to]));
  });
  on(Ticked, ({ world }) =>
    fetchGuests(world, () => new Set(playersInWorld(world).map(({ parent }) => parent))),
  );
}

function fetchGuests(world: World, roomsOf: () => ReadonlySet<Thing | undefined>): void {
  const hosts = world.use(Hosts);
  if (hosts.size === 0) return;
  const rooms = roomsOf();
  for (const host of [...hosts]) {
    if (!rooms.has(roomOf(host.thing))) continue;
    const ids = host.state.ids.filter((id) => needIfSound(world, id)?.parents.includes(host.thing));
    if (ids.length > 0) host.update({ ids });
    else host.thing.detach(host);
  }
}
