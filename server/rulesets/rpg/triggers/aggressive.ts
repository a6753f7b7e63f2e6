import {
  Arrived,
  canSee,
  defineHandler,
  filterAlike,
  hasFlag,
  type Listen,
  Player,
  playersInWorld,
  type Thing,
  Ticked,
} from "hearthwild";
import { Combatant } from "../body/combatant.ts";
import { isFighting } from "../body/fighting.ts";
import { engage } from "../combat/engage.ts";

/** How often creatures look about for prey that they did not see arrive. */
const PROWL_TICKS = 3;

export const aggressive = defineHandler({
  name: "aggressive",
  summary: "Attacks the actor, or with no actor a player in the room",
  run: ({ self, actor }) =>
    pounce(self, actor ? [actor] : (self.parent?.children ?? [])) ? undefined : false,
});

/** Whatever has the flag `aggressive` attacks the players that it sees. */
export function prowl(on: Listen): void {
  on(Arrived, ({ mover, to }) => {
    if (mover.has(Player) || isHunter(mover)) hunt(to);
  });
  on(Ticked, ({ world, tick }) => {
    if (tick % PROWL_TICKS !== 0) return;
    for (const room of new Set(playersInWorld(world).map(({ parent }) => parent)))
      if (room) hunt(room);
  });
}

function hunt(room: Thing): void {
  const hunters = filterAlike(room.children, isHunter);
  const prey = hunters.length > 0 ? room.children.filter((thing) => thing.isPlayed) : [];
  for (const hunter of hunters) pounce(hunter, prey);
}

function isHunter(thing: Thing): boolean {
  return thing.has(Combatant) && !thing.has(Player) && hasFlag(thing, "aggressive");
}

/** Whoever is unseen or has lost their connection is left alone, and `engage` spares the staff. */
function pounce(hunter: Thing, prey: readonly Thing[]): boolean {
  return (
    !isFighting(hunter) &&
    prey.some(
      (thing) => thing.isPlayed && canSee(hunter, thing) && engage(hunter, thing) === undefined,
    )
  );
}
