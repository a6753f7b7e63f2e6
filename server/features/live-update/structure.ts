import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { restock } from "../../engine/kinds/create.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { doorOrigin, farDoorOrigin, parseOrigin } from "../blueprint/origin.ts";
import { planOf } from "../blueprint/placed-things.ts";
import type { Plan } from "../blueprint/plans.ts";
import { settleDraft } from "../drafts/draft.ts";
import { payOff } from "../placements/serials.ts";
import { Exit } from "../space/exit.ts";
import { share } from "../space/multiple-parents.ts";
import { sendTo } from "../travel/move.ts";
import { armReset } from "./area-reset.ts";

/** The origins that a plan's Thing may have. A rename can change which side a door belongs to. */
export function originsOf({ origin, otherSide }: Plan): string[] {
  return otherSide === undefined ? [origin] : [origin, doorOrigin(otherSide)];
}

/** Sees that an area, a room, an exit or a door stands where its plan says, once. */
export function raise(world: World, plan: Plan): void {
  const { origin, template, parent } = plan;
  const holder = parent === undefined ? world.universe : world.things.from(parent)[0];
  if (!holder) return;
  // A `was` that comes late finds the old room on the shelf and a new one standing. The old one is kept.
  const known = originsOf(plan).flatMap((each) => world.things.from(each));
  const [thing, ...doubles] = known.length > 0 ? known.reverse() : doorLeftIn(world, plan);
  if (!thing) {
    const made = world.things.add({ template, origin, parent: holder });
    restock(made);
    payOff(made, origin);
    displaceMadeExit(made);
    return;
  }
  world.things.setOrigin(thing, origin);
  if (thing.parent !== holder) thing.placeIn(holder);
  for (const double of doubles) absorb(thing, double);
}

/** An exit that a builder adds takes the place of one that play has made that way. */
function displaceMadeExit(authored: Thing): void {
  const direction = authored.find(Exit)?.state.direction;
  for (const rival of direction === undefined ? [] : (authored.parent?.children ?? []))
    if (rival.origin === undefined && rival.find(Exit)?.state.direction === direction)
      rival.destroy();
}

/** For part of the structure that could not be raised, since a game's hook threw. Without it, a locked way would stand open. */
export function raiseBare(world: World, plan: Plan): void {
  const { origin, template, parent } = plan;
  const holder = parent === undefined ? world.universe : world.things.from(parent)[0];
  if (!holder || world.things.from(origin).length > 0) return;
  world.things.add({ template, origin, parent: holder, skipsHooks: true });
  join(world, plan);
}

/** The steps that need the rest of the structure to stand. */
export function join(world: World, { origin, parent }: Plan): void {
  if (parent === undefined) {
    for (const area of world.things.from(origin)) {
      armReset(area);
      settleDraft(area);
    }
  } else if (parseOrigin(origin)?.sort === "door") hangDoor(world, origin);
  else if (origin.includes(">")) joinFarDoor(world, origin);
}

function hangDoor(world: World, origin: string): void {
  for (const door of world.things.from(origin)) {
    const otherSide = planOf(door)?.otherSide;
    const exits = world.things.from(otherSide ?? "");
    // A side that is out of memory is joined when it comes in. After a change, it may be another side.
    if (otherSide === undefined || exits.length > 0 || blueprintOf(world).isBeingRevised)
      share(door, exits);
  }
}

/** An exit's door may belong to the other side, whose plan is not among these if it is unchanged or in another area. */
function joinFarDoor(world: World, origin: string): void {
  for (const thing of world.things.from(origin)) {
    const exit = thing.find(Exit);
    if (!exit) continue;
    hangDoor(world, farDoorOrigin(exit.state));
  }
}

/** A door stays in its doorway when the room that it belonged to gives way to another. */
function doorLeftIn(world: World, { parent = "", otherSide }: Plan): Thing[] {
  const exits = otherSide === undefined ? [] : [parent, otherSide];
  return exits
    .flatMap((exit) => world.things.from(exit))
    .flatMap(({ children }) => children)
    .filter((child) => parseOrigin(child.origin)?.sort === "door" && !planOf(child))
    .slice(0, 1);
}

function absorb(thing: Thing, double: Thing): void {
  for (const child of double.children) if (child.parent === double) sendTo(child, thing);
  double.destroy();
}
