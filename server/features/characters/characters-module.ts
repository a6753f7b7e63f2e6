import { NameStyle } from "../../engine/core/names.ts";
import { provide } from "../../engine/core/service.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import type { Module } from "../../engine/modules/module.ts";
import { nameStyleOf } from "./category.ts";
import { nameSays, presenceSays } from "./character-sentences.ts";
import { keepAccountsInUse } from "./fellows.ts";
import { noteLastHolders } from "./last-holder.ts";
import { unmask } from "./look-alikes.ts";
import { Npc } from "./npc.ts";
import { OldSanctions } from "./old-login.ts";
import { Player } from "./player.ts";
export const characters: Module = {
  behaviors: [Player, Npc, OldSanctions],
  sentences: [nameSays, presenceSays],
  kinds: { npc: { behaviors: { npc: {}, equipped: {} } } },
  provides: [provide(NameStyle, nameStyleOf)],
  listen(on) {
    on(Altered, ({ thing }) => unmask(thing));
    noteLastHolders(on);
    keepAccountsInUse(on);
  },
};
