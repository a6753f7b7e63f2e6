import { GeneratedRooms } from "../../engine/chains/binding-condition.ts";
import { provide } from "../../engine/core/service.ts";
import { Moved, Ticked } from "../../engine/core/thing-events.ts";
import type { Module } from "../../engine/modules/module.ts";
import { AreaLoaded } from "../areas/settle-area.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { keyOfArea } from "../blueprint/made-areas.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { Player } from "../characters/player.ts";
import { Reconciled } from "../live-update/affected.ts";
import { Connected } from "../players/connecting.ts";
import { exitsOf } from "../space/exit.ts";
import { Places } from "../space/places.ts";
import { Biomes, Frontiers, Landmarks } from "./definitions.ts";
import { shareGateDoor } from "./derived-exits.ts";
import { mendExits } from "./frontier-exits.ts";
import { frontierPlaces } from "./frontier-places.ts";
import { FrontierRoom, isGenerated, LoadedRooms } from "./frontier-room.ts";
import { frontierSays } from "./frontier-sentences.ts";
import { lookAhead } from "./look-ahead.ts";
import { keepRoom } from "./provisional.ts";
import { Region } from "./region.ts";

/** A world has a frontier if its files define biomes. */
export const frontier: Module = {
  sentences: [frontierSays],
  behaviors: [Region, FrontierRoom],
  definitionTypes: [Biomes, Landmarks, Frontiers],
  provides: [{ service: Places, create: frontierPlaces }, provide(GeneratedRooms, isGenerated)],
  listen(on) {
    on(Moved, ({ thing, from, to }) => {
      const isPlayer = thing.has(Player);
      if (isPlayer) lookAhead(thing);
      if (!to?.has(FrontierRoom)) return;
      if (from || isPlayer) keepRoom(to);
      if (isPlayer) mendExits(to);
    });
    // After a crash, a body is taken up where it stands.
    on(Connected, ({ player }) => {
      if (player.parent?.has(FrontierRoom)) mendExits(player.parent);
    });
    on(Ticked, ({ world }) => {
      for (const player of playersInWorld(world)) lookAhead(player);
    });
    on(AreaLoaded, ({ area }) => {
      const { gates = [] } = blueprintOf(area.world).outlines.get(keyOfArea(area) ?? "") ?? {};
      const rooms = gates.flatMap(({ to }) => area.world.use(LoadedRooms).get(to) ?? []);
      for (const exit of rooms.flatMap(exitsOf)) shareGateDoor(exit);
    });
    on(Reconciled, ({ world }) => {
      for (const room of world.use(LoadedRooms).values()) mendExits(room);
    });
  },
};
