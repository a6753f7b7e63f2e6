import { keepAtlas } from "./atlas/atlas.ts";
import { AreaReset, noteVacancies } from "./authoring/area-reset.ts";
import { Draft, keepDraftsSealed } from "./authoring/draft.ts";
import { building } from "./building/building-module.ts";
import { alias, moveOldAliases, unalias } from "./commands/aliases.ts";
import { help } from "./commands/help.ts";
import { Altered } from "./core/thing-events.ts";
import { frontier } from "./frontier/frontier-module.ts";
import { carryingCommands } from "./items/carrying-commands.ts";
import { limitCarrying } from "./items/carrying-limit.ts";
import { Container } from "./items/container.ts";
import { doorCommands } from "./items/door-commands.ts";
import { Equipped, Wearable } from "./items/equipment.ts";
import { equipmentCommands } from "./items/equipment-commands.ts";
import { givingCommands } from "./items/giving-commands.ts";
import { Lockable } from "./items/lockable.ts";
import { lapseOffers, Offer } from "./items/offer.ts";
import { followWeights } from "./items/weight.ts";
import { moderation } from "./moderation/moderation-module.ts";
import type { Module } from "./module.ts";
import { keepTallies } from "./offspring/keep-tallies.ts";
import { unmask } from "./players/look-alikes.ts";
import { Npc } from "./players/npc.ts";
import { Player } from "./players/player.ts";
import { playerCommands } from "./players/player-commands.ts";
import { Connected } from "./players/presence.ts";
import { Exit } from "./space/exit.ts";
import { MultipleParents } from "./space/multiple-parents.ts";
import { Area, Room } from "./space/room.ts";
import { Spawned, Spawner } from "./space/spawner.ts";
import { travelCommands } from "./space/travel-commands.ts";
import { Wandering } from "./space/wandering.ts";
import { speech } from "./speech/speech-module.ts";
import { standardLibrary } from "./standard/index.ts";
import { stats } from "./stats/stats-module.ts";
import { giftHandlers } from "./triggers/gift-handlers.ts";
import { Periodic } from "./triggers/periodic.ts";
import { speechHandlers } from "./triggers/speech-handlers.ts";
import { standardTriggers } from "./triggers/standard-triggers.ts";
import { worldHandlers } from "./triggers/world-handlers.ts";
import { keepViewsLive } from "./views/live-views.ts";
import { look } from "./views/look.ts";

const space: Module = {
  behaviors: [Area, Room, Exit, MultipleParents, Wandering, Spawner, Spawned, AreaReset, Draft],
  commands: [look, ...travelCommands],
  kinds: {
    universe: { abstract: true, name: "the universe" },
    area: { abstract: true },
    room: { abstract: true },
    exit: { abstract: true },
    door: { abstract: true, name: "a door" },
  },
  listen(on) {
    keepViewsLive(on);
    keepAtlas(on);
    noteVacancies(on);
    keepDraftsSealed(on);
    keepTallies(on);
  },
};

const items: Module = {
  behaviors: [Container, Lockable, Wearable, Equipped, Offer],
  commands: [...carryingCommands, ...givingCommands, ...equipmentCommands, ...doorCommands],
  kinds: {
    item: { properties: ["portable"] },
    fixture: { properties: { portable: false } },
    scenery: { is: "fixture", properties: ["scenery"] },
    part: { abstract: true },
  },
  listen(on) {
    limitCarrying(on);
    followWeights(on);
    lapseOffers(on);
  },
};

const characters: Module = {
  behaviors: [Player, Npc],
  uses: [speech, moderation],
  commands: [...playerCommands, alias, unalias, help],
  kinds: { npc: { behaviors: { npc: {}, equipped: {} } } },
  listen(on) {
    on(Altered, ({ thing }) => unmask(thing));
    on(Connected, ({ player }) => moveOldAliases(player));
  },
};

const triggers: Module = {
  behaviors: [Periodic],
  triggers: standardTriggers,
  handlers: [...speechHandlers, ...giftHandlers, ...worldHandlers],
};

/** What every game is built on. */
export const engine: Module = {
  uses: [space, items, characters, triggers, stats, standardLibrary, frontier, building],
};
