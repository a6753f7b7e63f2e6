import { isSetAside } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { playerHolding, usernameOf } from "../../features/characters/player.ts";
import { Visits } from "../../features/drafts/draft-visits.ts";
import { shelfOf } from "../../features/shelf/lots.ts";
import { roomOf } from "../../features/space/room.ts";
import { rollbackSays as says } from "./rollback-sentences.ts";

/**
 * Loads the units that hold some Things, and no others. Those that are then not in memory exist nowhere,
 * unless they are in the answer.
 * @returns by id, where each is that exists, or may, but cannot be had as a Thing.
 */
export function findAll(world: World, ids: readonly string[]): Map<string, TextPiece> {
  const { things } = world;
  things.needAll(ids);
  const shelved = new Set(things.shelved.rows().map(({ id }) => id));
  // What is destroyed in a draft comes back when its owner leaves.
  const brought = new Set([...world.records(Visits).entries().values()].flat().map(({ id }) => id));
  const placeOf = (id: string): TextPiece | undefined => {
    if (things.find(id)) return undefined;
    if (shelved.has(id))
      return says.onShelf({
        lot: shelfOf(world).lotOf(things.shelved.rootOf(id) ?? "")?.number ?? 0,
      });
    if (brought.has(id)) return says.inDraft();
    return !things.knows(id) && isSetAside(world, { thing: id }) ? says.setAside() : undefined;
  };
  return new Map(
    ids.flatMap((id) => {
      const place = placeOf(id);
      return place === undefined ? [] : [[id, place]];
    }),
  );
}

export function whereIs(thing: Thing): TextPiece {
  const [holder, room, { parent }] = [playerHolding(thing), roomOf(thing), thing];
  if (holder) return (holder.parent ? says.with : says.withOffline)({ name: usernameOf(holder) });
  const apart = thing.area ? undefined : thing.ancestors.at(-1);
  if (apart) return says.inRoom({ room: apart.name });
  const place = room?.origin ? `${room.name} (${room.origin})` : (room?.name ?? "?");
  return parent && parent !== room
    ? says.inHolder({ holder: parent.name, room: place })
    : says.inRoom({ room: place });
}
