import type { Thing } from "../core/thing.ts";
import { Places } from "../space/places.ts";
import { Room } from "../space/room.ts";
import { Authored } from "./blueprint.ts";

/** Finds a room as a builder would name it: by key in their own area, by address, by key in any area, or by name. */
export function findRoom(builder: Thing, typed: string): Thing | undefined {
  const { world } = builder;
  const places = world.use(Places);
  const addressed = places.peek(`${builder.area?.origin}${typed}`) ?? places.reach(typed, builder);
  if (addressed?.has(Room)) return addressed;

  const wanted = typed.toLowerCase();
  const rooms = [...world.use(Authored).rooms.keys()].flatMap((id) => world.things.from(id));
  const named = rooms.filter((room) => room.name.toLowerCase() === wanted);
  return (
    rooms.find((room) => `/${room.origin}`.toLowerCase().endsWith(`/${wanted}`)) ??
    named.find((room) => room.area === builder.area) ??
    named[0]
  );
}
