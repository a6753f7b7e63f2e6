import type { Thing } from "../../../engine/core/thing.ts";
import { blueprintOf } from "../../../features/blueprint/blueprint.ts";
import { Places } from "../../../features/space/places.ts";
import { Room } from "../../../features/space/room.ts";
import { areaKeyOf } from "../editing/ownership.ts";

/** Finds a room as a builder would name it: by key in their own area, by address, by key in any area, or by name. */
export function findRoom(builder: Thing, typed: string): Thing | undefined {
  const { world } = builder;
  const places = world.use(Places);
  const addressed = places.peek(`${areaKeyOf(builder)}/${typed}`) ?? places.reach(typed, builder);
  if (addressed?.has(Room)) return addressed;

  const wanted = typed.toLowerCase();
  const rooms = [...blueprintOf(world).rooms.keys()].flatMap((id) => world.things.from(id));
  const named = rooms.filter((room) => room.name.toLowerCase() === wanted);
  return (
    rooms.find((room) => `/${room.origin}`.toLowerCase().endsWith(`/${wanted}`)) ??
    named.find((room) => room.area === builder.area) ??
    named[0]
  );
}
