import {
  defineBehavior,
  filterAlike,
  type Listen,
  playersInWorld,
  type Thing,
  Ticked,
  type World,
  z,
} from "hearthwild";
import { Following } from "hearthwild/kits";
import { isFighting } from "hearthwild/rpg";
import { hasBit } from "../facts/facts.ts";
import { isAwake } from "../facts/postures.ts";
import { MOBILE } from "../numbers/vnums.ts";
import { isImported } from "../numbers/zones.ts";
import { lookForFight } from "./aggression.ts";
import { scavenge } from "./scavenging.ts";
import { wander } from "./wandering.ts";

const BEAT_MS = 10_000;

/**
 * On an area: every ten seconds that a player is in it, its mobiles act. That is one turn for them
 * all, and areas take it on different ticks.
 */
export const Beat = defineBehavior({
  name: "circle.beat",
  internal: true,
  state: { offset: z.int().min(0).default(0) },
  tick({ world, thing: area, state }) {
    if ((world.tick + state.offset) % ticksInBeat(world) !== 0) return;
    const mobiles = area.children.flatMap((room) => filterAlike(room.children, isMobile));
    for (const mobile of mobiles) takeTurn(mobile);
  },
});

export function startBeats(on: Listen): void {
  on(Ticked, ({ world }) => {
    if (!isImported(world)) return;
    for (const { area } of playersInWorld(world))
      if (area && !area.has(Beat)) area.attach(Beat, { offset: offsetOf(area) });
  });
}

function takeTurn(mobile: Thing): void {
  if (!isAtLeisure(mobile) || !mobile.parent) return;
  if (hasBit(mobile, "SCAVENGER")) scavenge(mobile, mobile.parent);
  if (isAtLeisure(mobile)) wander(mobile, mobile.parent);
  const players = mobile.parent?.children.filter((thing) => thing.isPlayed) ?? [];
  if (players.length > 0 && isAtLeisure(mobile)) lookForFight(mobile, players);
}

/** It is asked before each deed, since any deed may set off a script. */
function isAtLeisure(mobile: Thing): boolean {
  return mobile.exists && !isFighting(mobile) && !mobile.has(Following) && isAwake(mobile);
}

function isMobile(thing: Thing): boolean {
  return thing.is(MOBILE);
}

function ticksInBeat(world: World): number {
  return Math.max(1, world.ticksIn(BEAT_MS));
}

/** Taken from its key, so that it uses up no dice. */
function offsetOf({ origin = "" }: Thing): number {
  return [...origin].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}
