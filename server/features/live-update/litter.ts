import { areaIn } from "../../engine/compiler/definitions.ts";
import type { Listen } from "../../engine/core/events.ts";
import { Groups } from "../../engine/core/groups.ts";
import { defineService } from "../../engine/core/service.ts";
import { Custody } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed, Loaded, Relocated, Unshelved } from "../../engine/core/thing-events.ts";
import { likenessOf, optionsIn, stockOf } from "../../engine/kinds/create.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { optionsOf } from "../../engine/kinds/specs.ts";
import { announce } from "../../engine/text/announce.ts";
import { text, the } from "../../engine/text/text.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import { areaOrigin, parseOrigin } from "../blueprint/origin.ts";
import { planOf, thingOf } from "../blueprint/placed-things.ts";
import { isCharacter } from "../characters/category.ts";
import { isBrought } from "../drafts/draft-visits.ts";
import { Room } from "../space/room.ts";

/** Says that a reset replaces a Thing, and since when that has lain on a floor. */
type Handout = { readonly area: string; readonly lyingSince?: number };

const RESETS_TO_LIE = 2;
const MOST_CLEARED_AT_ONCE = 1000;

/** The groups of a Thing's own values that say nothing of what a player has done with it. */
const BOOKKEEPING = ["options", Custody.name, "family", "draft"];

/** By the id of the area that handed them out, the Things in memory that lie on floors. */
const Lying = defineService(({ journal }) => new Groups<string, Thing>(journal));

export function noteHandouts(on: Listen): void {
  on(Relocated, ({ thing, from }) => {
    const area =
      from && thing.parent ? (handoutOf(thing)?.area ?? sourceOf(thing, from)) : undefined;
    if (area !== undefined) noteArrival(thing, area);
  });
  on(Loaded, ({ things }) => things.forEach(file));
  // Nobody could have picked it up while it was on the shelf.
  on(Unshelved, ({ thing }) => {
    const handout = handoutOf(thing);
    if (handout) noteArrival(thing, handout.area);
  });
  on(Destroyed, ({ thing }) => thing.world.use(Lying).remove(handoutOf(thing)?.area ?? "", thing));
}

/** Destroys what an area has handed out, and has lain on a floor, as it was made, for two of its periods. */
export function clearLitter(area: Thing, period: number): void {
  const { world } = area;
  const lying = world.use(Lying);
  let cleared = 0;
  for (const thing of lying.get(area.id)) {
    const since = thing.exists ? handoutOf(thing)?.lyingSince : undefined;
    if (since === undefined) lying.remove(area.id, thing);
    else if (world.tick - since >= RESETS_TO_LIE * period && isLitter(thing)) {
      announce(thing.parent, text`${the(thing)} is cleared away.`);
      thing.destroy();
      if (++cleared === MOST_CLEARED_AT_ONCE) return;
    }
  }
}

function handoutOf(thing: Thing): Handout | undefined {
  return thing.read(Custody, "handout") as Handout | undefined;
}

function noteArrival(thing: Thing, area: string): void {
  const isOnFloor = thing.parent?.has(Room) === true;
  thing.write(Custody, "handout", isOnFloor ? { area, lyingSince: thing.world.tick } : { area });
  file(thing);
}

function file(thing: Thing): void {
  const handout = handoutOf(thing);
  if (handout?.lyingSince !== undefined) thing.world.use(Lying).add(handout.area, thing);
}

/** The id of the area whose reset will replace a Thing that has just left `from`, if one will. */
function sourceOf(thing: Thing, from: Thing): string | undefined {
  if (isCharacter(thing)) return undefined;
  // This hears of a move before the last holder is noted, so one that has none is leaving for the first time.
  const isStock = (): boolean =>
    thing.read(Custody, "heldBy") === undefined &&
    from.template.contents.some(
      (line) =>
        likenessOf(line.kind, optionsOf(line)) ===
        likenessOf(thing.kind, optionsIn(thing.state.own)),
    );
  const plan = thing.origin === undefined ? isStock() && planOf(from) : planOf(thing);
  const area = plan && (thing.origin === undefined || plan.placement) && parseOrigin(plan.origin);
  const key = area ? (areaIn(area.owner) ?? "") : "";
  const resets = blueprintOf(thing.world).areas.get(key)?.reset !== undefined;
  return resets ? thing.world.things.from(areaOrigin(key))[0]?.id : undefined;
}

function isLitter(thing: Thing): boolean {
  const { world, origin, parent } = thing;
  const isSpare = origin === undefined || (planOf(thing) && thingOf(world, origin) !== thing);
  const isKept = !parent || hasProperty(parent, "storage") || isBrought(thing);
  return isSpare === true && !isKept && isAsMade(thing);
}

/** Nothing has been done to it, and it holds only what it was made with. */
function isAsMade(thing: Thing): boolean {
  const stock = new Set(stockOf(thing).flatMap(({ held }) => held));
  const isOwn = (child: Thing): boolean =>
    stock.has(child) ||
    (thing.origin !== undefined && planOf(child)?.parent === planOf(thing)?.origin);
  return (
    Object.keys(thing.state.own).every((group) => BOOKKEEPING.includes(group)) &&
    thing.behaviors.every(({ base, changedFields }) => base && changedFields.length === 0) &&
    thing.children.every((child) => isOwn(child) && isAsMade(child))
  );
}
