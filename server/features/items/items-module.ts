import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { ModifierSources } from "../../engine/stats/modifier.ts";
import { carryingCommands } from "./carrying-commands.ts";
import { limitCarrying } from "./carrying-limit.ts";
import { Container } from "./container.ts";
import { doorCommands } from "./door-commands.ts";
import { Equipped, Wearable, wornBy } from "./equipment.ts";
import { equipmentCommands } from "./equipment-commands.ts";
import { givingCommands } from "./giving-commands.ts";
import { landThings } from "./landing.ts";
import { Lockable } from "./lockable.ts";
import { lapseOffers, Offer } from "./offer.ts";
import { followStorage } from "./storage.ts";
import { noteSays } from "./thing-list.ts";
import { followWeights } from "./weight.ts";
export const items: Module = {
  sentences: [noteSays],
  behaviors: [Container, Lockable, Wearable, Equipped, Offer],
  commands: [...carryingCommands, ...givingCommands, ...equipmentCommands, ...doorCommands],
  kinds: {
    item: { properties: ["portable"] },
    fixture: { properties: { portable: false } },
    scenery: { is: "fixture", properties: ["scenery"] },
  },
  provides: [provide(ModifierSources, (wearer) => [wearer, ...wornBy(wearer).values()])],
  listen(on) {
    limitCarrying(on);
    followWeights(on);
    followStorage(on);
    lapseOffers(on);
    landThings(on);
  },
};
