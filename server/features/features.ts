import { setFlagHandler, stopHandler } from "../engine/chains/basic-handlers.ts";
import { periodic } from "../engine/chains/periodic.ts";
import { kernel } from "../engine/modules/kernel-module.ts";
import type { Module } from "../engine/modules/module.ts";
import { areas } from "./areas/areas-module.ts";
import { atlas } from "./atlas/atlas-module.ts";
import { bodies } from "./bodies/bodies-module.ts";
import { characters } from "./characters/characters-module.ts";
import { drafts } from "./drafts/drafts-module.ts";
import { effects } from "./effects/effects-module.ts";
import { frontier } from "./frontier/frontier-module.ts";
import { instances } from "./instances/instances-module.ts";
import { giftHandlers } from "./items/gift-handlers.ts";
import { itemHandlers } from "./items/item-handlers.ts";
import { itemTriggers } from "./items/item-triggers.ts";
import { items } from "./items/items-module.ts";
import { liveUpdate } from "./live-update/live-update-module.ts";
import { lookUp } from "./look-up/look-up-module.ts";
import { matching } from "./matching/matching-module.ts";
import { materials } from "./materials/materials-module.ts";
import { playerTriggers } from "./players/player-triggers.ts";
import { players } from "./players/players-module.ts";
import { shelf } from "./shelf/shelf-module.ts";
import { space } from "./space/space-module.ts";
import { spawnHandler } from "./spawning/spawn-handler.ts";
import { spawning } from "./spawning/spawning-module.ts";
import { speechHandlers } from "./speech/speech-handlers.ts";
import { speech } from "./speech/speech-module.ts";
import { speechTriggers } from "./speech/speech-triggers.ts";
import { textMap } from "./text-map/text-map-module.ts";
import { blockHandler, teleportHandler } from "./travel/travel-handlers.ts";
import { travel } from "./travel/travel-module.ts";
import { travelTriggers } from "./travel/travel-triggers.ts";
import { vars } from "./vars/vars.ts";
import { viewTriggers } from "./views/view-triggers.ts";
import { views } from "./views/views-module.ts";

/** All that players meet in every game. Its order is that in which `help` and `@bind` list things, and listeners hear. */
export const features: Module = {
  uses: [
    kernel,
    space,
    matching,
    views,
    travel,
    atlas,
    liveUpdate,
    areas,
    shelf,
    drafts,
    spawning,
    items,
    speech,
    characters,
    players,
    effects,
    materials,
    bodies,
    frontier,
    textMap,
    instances,
    lookUp,
    vars,
  ],
  triggers: [
    ...travelTriggers,
    ...playerTriggers,
    ...speechTriggers,
    ...itemTriggers,
    ...viewTriggers,
    periodic,
  ],
  handlers: [
    ...speechHandlers,
    ...giftHandlers,
    stopHandler,
    blockHandler,
    setFlagHandler,
    spawnHandler,
    teleportHandler,
    ...itemHandlers,
  ],
};
