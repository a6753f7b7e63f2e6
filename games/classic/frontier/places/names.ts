import {
  Altered,
  areaByKey,
  areaKeys,
  DataRequested,
  defineCollection,
  Erasing,
  type Listen,
  type Message,
  nameRuleAgainst,
  needIfSound,
  playersInWorld,
  refreshMarks,
  refreshViews,
  type Thing,
  type World,
} from "hearthwild";
import { Place, type PlaceBehavior, sortOf } from "./place.ts";

export const LONGEST_NAME = 32;
const SHAPE = /^\p{L}\p{M}{0,2}(?:(?:[ '-]|' )?\p{L}\p{M}{0,2}){2,}'?$/u;

/** By the letters of a name, the id of the room that bears it. */
const NamedRooms = defineCollection<string>("classic-place-names");

/** By character, the names that they have given, for their download. */
const NamesGiven = defineCollection<readonly string[]>("classic-place-names-given");

export function tidyName(typed: string): string {
  const name = typed.normalize("NFKC").replaceAll("’", "'").replace(/\s+/g, " ").trim();
  return name.replace(/^"(.*)"$/, "$1").replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

export function objectionTo(world: World, name: string): Message | undefined {
  if (name.length > LONGEST_NAME) return `A name can have ${LONGEST_NAME} characters at most.`;
  if (!SHAPE.test(name) || /\p{Default_Ignorable_Code_Point}/u.test(name))
    return "A name needs three letters or more, with only spaces, hyphens and apostrophes between them.";
  if (placeNamed(world, name) || isInTown(world, name)) return "Somewhere is called that already.";
  const rule = nameRuleAgainst(world, name);
  if (rule === "reserved") return "That name would pass for something official.";
  return rule && "That name is not fit to put on a map.";
}

export function placeNamed(world: World, name: string): PlaceBehavior | undefined {
  const id = world.records(NamedRooms).get(keyOf(name));
  const place = id === undefined ? undefined : needIfSound(world, id)?.find(Place);
  return place?.state.naming ? place : undefined;
}

export function giveName(place: PlaceBehavior, namer: Thing, name: string): void {
  const { world, thing: room } = place;
  const given = world.records(NamesGiven);
  place.update({ naming: { name, former: room.name, at: world.clock.now() } });
  world.records(NamedRooms).set(keyOf(name), room.id);
  given.set(namer.id, [...(given.get(namer.id) ?? []), name]);
  // No name may hold a bracket, so no look-alike can pass for a room that a builder made.
  rename(room, `${name} (${sortOf(room)})`);
}

/** The place is then as if nobody had found it, except that its finder may not try again. */
export function takeNameBack(place: PlaceBehavior): void {
  const { naming, finder, barred } = place.state;
  if (!naming) return;
  place.update({
    naming: undefined,
    finder: undefined,
    barred: finder ? [...barred, finder.account] : barred,
  });
  place.world.records(NamedRooms).set(keyOf(naming.name), undefined);
  rename(place.thing, naming.former);
}

export function followNamers(on: Listen): void {
  on(DataRequested, ({ player, add }) =>
    add("placesNamed", [...(player.world.records(NamesGiven).get(player.id) ?? [])]),
  );
  on(Erasing, ({ player }) => player.world.records(NamesGiven).set(player.id, undefined));
}

function rename(room: Thing, name: string): void {
  room.name = name;
  room.publish(Altered, { thing: room });
  refreshViews(room);
  for (const player of playersInWorld(room.world))
    if (player.area === room.area) refreshMarks(player);
}

function isInTown(world: World, name: string): boolean {
  const town = areaKeys(world).includes("town") ? areaByKey(world, "town") : undefined;
  return (
    town !== undefined && [town, ...town.children].some((each) => keyOf(each.name) === keyOf(name))
  );
}

function keyOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/^the /, "")
    .replace(/\P{L}/gu, "")
    .slice(0, 200);
}
