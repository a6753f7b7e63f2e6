import { areaIn } from "../../engine/compiler/definitions.ts";
import { byId } from "../../engine/core/by-id.ts";
import type { Listen } from "../../engine/core/events.ts";
import { Groups } from "../../engine/core/groups.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { defineService } from "../../engine/core/service.ts";
import { Custody } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import {
  Altered,
  Destroyed,
  Loaded,
  Relocated,
  Unloading,
  Unshelved,
} from "../../engine/core/thing-events.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import { instancesOn } from "../../engine/core/whole-thing.ts";
import { likenessOf, optionsIn, stockLinesOf, stockOf } from "../../engine/kinds/create.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { optionsOf } from "../../engine/kinds/specs.ts";
import { announce } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { setRecord } from "../blueprint/layers.ts";
import { idsOfAreas, loadedArea, MadeAreas } from "../blueprint/made-areas.ts";
import { areaOfOrigin, parseOrigin } from "../blueprint/origin.ts";
import { isInPlace, planOf, thingOf } from "../blueprint/placed-things.ts";
import { isCharacter } from "../characters/category.ts";
import { isBrought } from "../drafts/draft-visits.ts";
import { Room } from "../space/room.ts";
import { disturb } from "./rest.ts";

/** Says that a reset replaces a Thing, and since when that has lain on a floor. */
type Handout = { readonly area: string; readonly lyingSince?: number };

export const litterSays = defineSentences("litter", { cleared: "{item} is cleared away." });

const RESETS_TO_LIE = 2;
const MOST_CLEARED_AT_ONCE = 1000;

/** The groups of a Thing's own values that say nothing of what a player has done with it. */
const BOOKKEEPING = ["options", Custody.name, "family", "draft"];

/** By the id of the area that handed them out, the Things in memory that lie on floors. */
const Lying = defineService(({ journal }) => new Groups<string, Thing>(journal));

/** By the id of the area that handed them out, the ids of the other areas and regions on whose floors some lie that its next reset must look at. */
export const LitterPlaces = defineEngineCollection<readonly string[]>("litter-places", {
  whole: true,
});

export function noteHandouts(on: Listen): void {
  on(Relocated, ({ thing, from }) => {
    const area =
      from && thing.parent ? (handoutOf(thing)?.area ?? sourceOf(thing, from)) : undefined;
    if (area !== undefined) noteArrival(thing, area);
    if (from) reconsider(from);
  });
  on(Altered, ({ thing }) => (thing.has(Room) ? thing.children : [thing]).forEach(reconsider));
  on(Loaded, ({ things }) => things.forEach(file));
  on(Unloading, ({ unit }) => ownedBy(unit).forEach(unfile));
  // Nobody could have picked it up while it was on the shelf.
  on(Unshelved, ({ thing }) => {
    const handout = handoutOf(thing);
    if (handout) noteArrival(thing, handout.area);
  });
  on(Destroyed, ({ thing }) => unfile(thing));
}

/**
 * Destroys what an area has handed out, and has lain on a floor, as it was made, for two of its periods.
 * @returns false if it leaves some for a later reset.
 */
export function clearLitter(area: Thing, period: number): boolean {
  const { world } = area;
  const lying = world.use(Lying);
  world.things.needAll(world.records(LitterPlaces).get(area.id) ?? []);
  const [putOff, lineless]: [Thing[], Thing[]] = [[], []];
  let cleared = 0;
  for (const thing of lying.get(area.id).toSorted(byId)) {
    const since = thing.exists ? handoutOf(thing)?.lyingSince : undefined;
    if (since === undefined) lying.remove(area.id, thing);
    else if (world.tick - since < RESETS_TO_LIE * period || cleared === MOST_CLEARED_AT_ONCE)
      putOff.push(thing);
    else if (thing.origin !== undefined && !planOf(thing)) lineless.push(thing);
    else if (isLitter(thing)) {
      announce(thing.parent, litterSays.cleared({ item: the(thing) }));
      thing.destroy();
      cleared += 1;
    }
  }
  // One that has lost its line is litter again if that returns.
  const places = new Set([...putOff, ...lineless].flatMap((thing) => thing.area?.id ?? []));
  places.delete(area.id);
  setRecord(world, LitterPlaces, area.id, places.size > 0 ? [...places].sort() : undefined);
  return putOff.length === 0;
}

function handoutOf(thing: Thing): Handout | undefined {
  return thing.read(Custody, "handout") as Handout | undefined;
}

function noteArrival(thing: Thing, area: string): void {
  const isOnFloor = thing.parent?.has(Room) === true;
  thing.write(Custody, "handout", isOnFloor ? { area, lyingSince: thing.world.tick } : { area });
  file(thing);
  if (isOnFloor && thing.area && thing.area.id !== area) noteElsewhere(thing.area, area);
}

function noteElsewhere({ world, id }: Thing, source: string): void {
  const places = world.records(LitterPlaces).get(source) ?? [];
  if (!places.includes(id)) world.records(LitterPlaces).set(source, [...places, id].sort());
  const made = world.records(MadeAreas).get(source);
  if (made) disturb(world, made.key);
}

/** What was kept for the sake of its contents, its state or its room may be litter now. */
function reconsider(changed: Thing): void {
  for (let above: Thing | undefined = changed; above && !above.has(Room); above = above.parent) {
    const handout = handoutOf(above);
    if (handout?.lyingSince !== undefined && above.area && above.area.id !== handout.area)
      noteElsewhere(above.area, handout.area);
  }
}

function file(thing: Thing): void {
  const handout = handoutOf(thing);
  if (handout?.lyingSince !== undefined) thing.world.use(Lying).add(handout.area, thing);
}

function unfile(thing: Thing): void {
  const handout = handoutOf(thing);
  if (handout) thing.world.use(Lying).remove(handout.area, thing);
}

/** The id of the area whose reset will replace a Thing that has just left `from`, if one will. */
function sourceOf(thing: Thing, from: Thing): string | undefined {
  if (isCharacter(thing)) return undefined;
  // This hears of a move before the last holder is noted, so one that has none is leaving for the first time.
  const isStock = (): boolean =>
    thing.read(Custody, "heldBy") === undefined &&
    stockLinesOf(from.template).some(
      ({ placement: line }) =>
        likenessOf(line.kind, optionsOf(line)) ===
        likenessOf(thing.kind, optionsIn(thing.state.own)),
    );
  const plan = thing.origin === undefined ? isStock() && planOf(from) : planOf(thing);
  const area = plan && (thing.origin === undefined || plan.placement) && parseOrigin(plan.origin);
  const key = area ? (areaIn(area.owner) ?? "") : "";
  if (blueprintOf(thing.world).area(key)?.reset === undefined) return undefined;
  return loadedArea(thing.world, key)?.id ?? idsOfAreas(thing.world, [key])[0];
}

function isLitter(thing: Thing): boolean {
  const isKept = !thing.parent || hasProperty(thing.parent, "storage") || isBrought(thing);
  return !isKept && isSpare(thing) && isAsMade(thing);
}

function isSpare(thing: Thing): boolean {
  const { world, origin } = thing;
  const plan = planOf(thing);
  if (!plan) return origin === undefined;
  if (isInPlace(thing, plan)) return thingOf(world, origin) !== thing;
  // Its replacement may be out of memory. If it has none, a reset makes one.
  return blueprintOf(world).area(areaOfOrigin(plan.origin))?.reset !== undefined;
}

/** Nothing has been done to it, and it holds only what it was made with. */
function isAsMade(thing: Thing): boolean {
  const stock = new Set(stockOf(thing).flatMap(({ held }) => held));
  const isOwn = (child: Thing): boolean =>
    stock.has(child) ||
    (thing.origin !== undefined && planOf(child)?.parent === planOf(thing)?.origin);
  return (
    Object.keys(thing.state.own).every((group) => BOOKKEEPING.includes(group)) &&
    instancesOn(thing).every(({ base, changedFields }) => base && changedFields.length === 0) &&
    thing.children.every((child) => isOwn(child) && isAsMade(child))
  );
}
