import { Reconciled } from "../authoring/reconcile.ts";
import { Moved, Ticked } from "../core/thing-events.ts";
import type { Module } from "../module.ts";
import { playersInWorld } from "../players/find-player.ts";
import { Player } from "../players/player.ts";
import { Connected } from "../players/presence.ts";
import { Places } from "../space/places.ts";
import { checkFrontier } from "./check-frontier.ts";
import { Biomes, Frontiers, Landmarks } from "./definitions.ts";
import { mendExits } from "./frontier-exits.ts";
import { frontierPlaces } from "./frontier-places.ts";
import { FrontierRoom, LoadedRooms } from "./frontier-room.ts";
import { lookAhead } from "./look-ahead.ts";
import { map } from "./map/map-command.ts";
import { keep } from "./provisional.ts";
import { Region } from "./region.ts";

/** A world has a frontier if its files define biomes. */
export const frontier: Module = {
  behaviors: [Region, FrontierRoom],
  commands: [map],
  definitionTypes: [Biomes, Landmarks, { ...Frontiers, check: checkFrontier }],
  provides: [{ service: Places, create: frontierPlaces }],
  listen(on) {
    on(Moved, ({ thing, from, to }) => {
      const isPlayer = thing.has(Player);
      if (isPlayer) lookAhead(thing);
      if (!to?.has(FrontierRoom)) return;
      if (from || isPlayer) keep(to);
      if (isPlayer) mendExits(to);
    });
    // After a crash, a body is taken up where it stands.
    on(Connected, ({ player }) => {
      if (player.parent?.has(FrontierRoom)) mendExits(player.parent);
    });
    on(Ticked, ({ world }) => {
      for (const player of playersInWorld(world)) lookAhead(player);
    });
    on(Reconciled, ({ world }) => {
      for (const room of world.use(LoadedRooms).values()) mendExits(room);
    });
  },
};
