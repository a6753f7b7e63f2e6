import type { Module } from "hearthwild";
import { light, post, quests, sky, socials, stealth } from "hearthwild/kits";
import { rpg } from "hearthwild/rpg";
import { everyday } from "./everyday/everyday-module.ts";
import { circleItems } from "./items/items-module.ts";
import { magic } from "./magic/magic-module.ts";
import { mobiles } from "./mobiles/mobiles-module.ts";
import { Zones } from "./numbers/zones.ts";
import { procedures } from "./procedures/procedures-module.ts";
import { autoquests } from "./quests/quests-module.ts";
import { circleRooms } from "./rooms/rooms-module.ts";
import { scriptCommands } from "./scripts/commands/commands-module.ts";
import { dgScripts } from "./scripts/scripts-module.ts";

/** Runs a world that `hearthwild import circle` wrote, as its builders meant. In any other world it does nothing. */
export const circle: Module = {
  givesWay: true,
  uses: [
    rpg,
    socials,
    post,
    sky,
    light,
    stealth,
    quests,
    // Each part of Circle is a module of its own.
    mobiles,
    dgScripts,
    circleItems,
    circleRooms,
    procedures,
    autoquests,
    scriptCommands,
    magic,
    everyday,
  ],
  definitionTypes: [Zones],
};
