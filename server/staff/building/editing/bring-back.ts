import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { ownedBy } from "../../../engine/core/thing-row.ts";
import type { World } from "../../../engine/core/world.ts";
import { capitalized, definite } from "../../../engine/words/english.ts";
import { playerHolding } from "../../../features/characters/player.ts";
import { shelfOf } from "../../../features/shelf/lots.ts";
import { OpenLots } from "../../../features/shelf/shelve.ts";
import { draftOf, endsWithDraft } from "../../../features/space/draft-marks.ts";
import { Spawned, Spawner } from "../../../features/spawning/spawner.ts";

/** Takes Things that have no placement off the shelf, and puts each back where it was. */
export function bringBack(world: World, ids: readonly string[]): Thing[] {
  const gone = (): never => refuse("That is no longer on the shelf.");
  const open = new OpenLots(
    world,
    ids.map((id) => shelfOf(world).lotOf(id) ?? gone()),
  );
  if (open.roots.size < ids.length) gone();
  for (const [thing, lot] of open.roots) {
    const place = world.things.need(lot.parent ?? "") ?? refuse("Its place is gone.");
    if (playerHolding(place)) refuse("A player now holds what it was in.");
    if (!draftOf(place) && ownedBy(thing).some(endsWithDraft))
      refuse("That was made by play in a draft, and ended when the area was opened.");
    requireVacancy(thing);
    thing.placeIn(place);
  }
  open.close();
  return [...open.roots.keys()];
}

function requireVacancy(thing: Thing): void {
  const by = thing.find(Spawned)?.state.by;
  const spawner = by === undefined ? undefined : thing.world.things.need(by)?.find(Spawner);
  if (spawner && spawner.state.alive.length >= spawner.state.max)
    refuse(`${capitalized(definite(thing.name))} has already been replaced by its spawner.`);
}
