import { areaIn } from "../../engine/compiler/definitions.ts";
import { type Listen, withDescendants } from "../../engine/core/events.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import type { Collection } from "../../engine/core/records.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed, Moved } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { asList } from "../../engine/schema/marks.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { setRecord } from "../blueprint/layers.ts";
import { idsOfAreas } from "../blueprint/made-areas.ts";
import { areaOrigin, isPlacement, parseOrigin, serialOrigin } from "../blueprint/origin.ts";
import { isTaken } from "../blueprint/placed-things.ts";
import { Player, playerHolding } from "../characters/player.ts";

// A placement's Thing is loaded with its own area. These two collections find one that has left it.

/** By a placement's serial, the id of the Thing that a player last took out of its area, and left, or logged out with. */
export const CarriedOff = defineEngineCollection<string>("carried-off", { whole: true });

/** By a placement's serial, the id of its Thing that is outside its area with no player's help, as a wanderer is. */
export const Strays = defineEngineCollection<string>("strays", { whole: true });

export function noteWhatIsCarriedOff(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (!from || (to ? playerHolding(thing) : !thing.has(Player))) return;
    if (to?.area !== from.area || playerHolding(from))
      for (const each of withDescendants([thing])) noteWhereabouts(each);
  });
  on(Destroyed, ({ thing }) => forget(thing, Strays));
}

/** Call for a Thing that has come to rest in another area or out of the world, or whose placement has moved. */
export function noteWhereabouts(thing: Thing): void {
  const { owner = "", serial } = parseOrigin(thing.origin) ?? {};
  if (serial === undefined) return;
  const isAway = thing.area?.origin !== areaOrigin(areaIn(owner) ?? "");
  if (!isAway || isTaken(thing)) forget(thing, Strays);
  if (isAway) setRecord(thing.world, isTaken(thing) ? CarriedOff : Strays, serial, thing.id);
}

/** The id of the Thing of an origin that a player last carried off. */
export function carriedOffFrom(world: World, origin: string | undefined): string | undefined {
  const serial = parseOrigin(origin)?.serial;
  return serial === undefined ? undefined : world.records(CarriedOff).get(serial);
}

/** Takes back the note that a player has carried a Thing off. */
export function forgetCarriedOff(thing: Thing): void {
  forget(thing, CarriedOff);
}

function forget({ world, origin, id }: Thing, notes: Collection<string>): void {
  const serial = parseOrigin(origin)?.serial;
  if (serial !== undefined && world.records(notes).get(serial) === id)
    world.records(notes).set(serial, undefined);
}

/** Loads the Things of these origins that have strayed from their areas. */
export function needStrays(world: World, origins: readonly string[]): void {
  const strays = world.records(Strays);
  world.things.needAll(
    origins.filter(isPlacement).flatMap((origin) => strays.get(identityOf(origin).slice(1)) ?? []),
  );
}

/** The Things that were made from a placement, even if an offline character has one. */
export function thingsFrom(world: World, serial: string): readonly Thing[] {
  const home = blueprintOf(world).outlines.withSerial(serial);
  const ids = [CarriedOff, Strays].flatMap((notes) => world.records(notes).get(serial) ?? []);
  for (const id of [...idsOfAreas(world, asList(home)), ...ids]) world.things.need(id);
  return world.things.from(serialOrigin(serial));
}
