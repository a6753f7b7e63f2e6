import type { Module } from "hearthwild";
import { groups } from "hearthwild/kits";
import { isImported } from "../numbers/zones.ts";
import { Grants } from "./affects/affected.ts";
import { ALTERATIONS } from "./affects/applies.ts";
import { AFFECTS } from "./affects/effects.ts";
import { OTHER_EFFECTS } from "./affects/other-effects.ts";
import { applyAffects, showAffects, wardOffSpells } from "./affects/rules.ts";
import { hushSneaks, sight } from "./affects/sight.ts";
import { useMagicItems } from "./items/invoking.ts";
import { aimMagicItem, magicItemFits, recite } from "./items/item-commands.ts";
import { MagicItem } from "./spells/magic-item.ts";
import { letMobilesCast } from "./spells/mobile-casting.ts";
import { affectSays, identifySays, magicItemSays, spellSays } from "./words/magic-sentences.ts";

/** Circle's spells and affects, and the potions, scrolls, wands and staves that hold them. */
export const magic: Module = {
  uses: [groups],
  givesWay: true,
  behaviors: [MagicItem, Grants],
  effects: [...Object.values(AFFECTS), ...Object.values(OTHER_EFFECTS), ...ALTERATIONS],
  commandsFrom: (world) => (isImported(world) ? [recite] : []),
  around: { use: aimMagicItem },
  fits: magicItemFits,
  perception: sight,
  sentences: [affectSays, spellSays, identifySays, magicItemSays],
  listen(on) {
    applyAffects(on);
    wardOffSpells(on);
    showAffects(on);
    hushSneaks(on);
    useMagicItems(on);
    letMobilesCast(on);
  },
};
