import {
  Altered,
  defineService,
  EffectsChanged,
  type Listen,
  link,
  type Message,
  Moved,
  openContents,
  plainWords,
  playersInWorld,
  refreshViews,
  roomOf,
  showRoom,
  type Thing,
  Ticked,
  the,
  Unworn,
  Viewing,
  visibleTo,
  Worn,
  withinReach,
} from "hearthwild";
import { Dark, forgetSight, holdsLight, isBlind, isDark } from "./darkness.ts";
import { fuelIn, Lamp } from "./lamp.ts";
import { darkSays } from "./light-sentences.ts";

/** What a player was last told of the light where they are. */
interface Told {
  readonly room: Thing;
  readonly isBlind: boolean;
  readonly hasSeenRoom: boolean;
}

const LastTold = defineService(() => new WeakMap<Thing, Told | undefined>());

/** Tells players of the dark, and of its coming and going. */
export function noticeLight(on: Listen): void {
  on(Viewing, ({ viewer, room, add }) => {
    if (room !== viewer.parent) return;
    if (room.has(Dark) || viewer.world.use(LastTold).get(viewer))
      note(viewer, room, !isBlind(viewer));
    if (isBlind(viewer)) add([...darkSays.blind(), " ", ...advice(viewer)]);
    else if (isDark(room)) add(darkSays.keenEyes());
  });
  on(Moved, ({ thing, from, to }) => {
    for (const place of [from, to])
      if (place && roomOf(place)?.has(Dark) && (thing.isPlayed || holdsLight(thing))) review(place);
  });
  on(Altered, ({ thing }) => thing.parents.concat(thing).forEach(review));
  on(EffectsChanged, ({ thing }) => review(thing));
  for (const change of [Worn, Unworn]) on(change, ({ actor }) => review(actor));
  // The hour, a flag or a property may change with no event.
  on(Ticked, ({ world }) => playersInWorld(world).forEach(tellOfChange));
}

function review(near: Thing): void {
  const room = roomOf(near);
  if (!room?.has(Dark)) return;
  forgetSight(near.world);
  near.world.beforeTurnEnds(room, tellAllOfChange);
}

function tellAllOfChange(room: Thing): void {
  for (const thing of room.children) if (thing.isPlayed) tellOfChange(thing);
}

function tellOfChange(player: Thing): void {
  const told = player.world.use(LastTold).get(player);
  const { parent: room } = player;
  if (!room || !(told || room.has(Dark))) return;
  const last = told?.room === room ? told : { isBlind: false, hasSeenRoom: true };
  if (!player.isPlayed || last.isBlind === isBlind(player)) return;
  note(player, room, last.hasSeenRoom);
  refreshViews(room);
  if (!last.isBlind) player.tell([...darkSays.falls(), " ", ...advice(player)]);
  else if (last.hasSeenRoom) player.tell(darkSays.lifts());
  else showRoom(player);
}

function note(viewer: Thing, room: Thing, hasSeenRoom: boolean): void {
  const lastTold = viewer.world.use(LastTold);
  const before = lastTold.get(viewer);
  viewer.world.journal.onRollback(() => lastTold.set(viewer, before));
  lastTold.set(
    viewer,
    room.has(Dark) ? { room, isBlind: isBlind(viewer), hasSeenRoom } : undefined,
  );
}

function advice(viewer: Thing): Exclude<Message, string> {
  const atHand = [...withinReach(viewer).candidates, ...viewer.children.flatMap(openContents)];
  const lamps = visibleTo(viewer, atHand).flatMap((thing) => thing.find(Lamp) ?? []);
  const ready = lamps.find((lamp) => !lamp.state.lit && fuelIn(lamp) > 0)?.thing;
  const dry = lamps.find((lamp) => fuelIn(lamp) === 0)?.thing;
  if (!ready) return dry ? darkSays.refuel({ lamp: the(dry) }) : darkSays.bring();
  // By `use`, which works even in a game that has a `light` of its own.
  const light = link(`use #${ready.id}`, plainWords(viewer, darkSays.lightVerb()));
  return darkSays.kindle({ light, lamp: the(ready) });
}
