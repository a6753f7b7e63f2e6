import {
  Burning,
  DataRequested,
  Erasing,
  Examined,
  isGenerated,
  type Listen,
  type MapMark,
  Modifying,
  Moved,
  nameFor,
  Player,
  Renamed,
  startRoom,
  type Thing,
  times,
} from "hearthwild";
import { recovery } from "hearthwild/rpg";
import { campOf, Tent, tentName, tentOf, tentsIn, updateCamp } from "./camp.ts";
import { describeStore, storeOf } from "./store.ts";

export function keepCamps(on: Listen): void {
  on(Modifying, ({ subject, add }) => {
    const room = subject.has(Player) ? subject.parent : undefined;
    if (room && isGenerated(room) && tentsIn(room).length > 0) add("a camp", times(recovery, 2));
  });
  on(Examined, ({ actor, thing }) => {
    if (thing.find(Tent)?.state.owner === actor.id) actor.tell(describeStore(actor));
  });
  on(Burning, ({ thing, cancel }) => {
    if (thing.has(Tent)) cancel("It has a fire already.");
  });
  on(Moved, ({ thing, to }) => {
    if (to && thing.has(Player) && isGenerated(to)) clearStrayTents(to);
  });
  on(Renamed, ({ player }) => {
    const tent = tentOf(player);
    if (tent) tent.name = tentName(player.require(Player).state.username);
  });
  on(DataRequested, ({ player, add }) =>
    add("camp", {
      at: tentOf(player)?.parent?.name ?? null,
      store: (storeOf(player)?.children ?? []).map((thing) => nameFor(player, thing)),
    }),
  );
  on(Erasing, ({ player }) => abandon(player));
}

export function markCamp(player: Thing): MapMark[] {
  const room = tentOf(player)?.parent;
  return room ? [{ room, label: "Your camp", icon: "tent" }] : [];
}

/** A tent may come back from the shelf after its owner has pitched another. */
function clearStrayTents(room: Thing): void {
  for (const tent of tentsIn(room))
    if (campOf(room.world, tent.require(Tent).state.owner).tent !== tent.id) tent.destroy();
}

/** What an erased character had stored stays in the world, as it would in a chest. */
function abandon(owner: Thing): void {
  const [tent, store] = [tentOf(owner), storeOf(owner)];
  for (const thing of store?.children ?? []) thing.placeIn(tent?.parent ?? startRoom(owner.world));
  tent?.destroy();
  store?.destroy();
  updateCamp(owner, { tent: undefined, store: undefined });
}
