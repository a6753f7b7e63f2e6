import { heeds } from "../../engine/chains/chain.ts";
import type { VerbFit } from "../../engine/modules/view-types.ts";
import { Npc } from "../characters/npc.ts";
import { Player } from "../characters/player.ts";

export const talkFits: Readonly<Record<string, VerbFit>> = {
  // A door that waits for a password hears too, but a button would give that away.
  talk: (thing) =>
    !thing.has(Player) && (heeds(thing, "asked") || (thing.has(Npc) && heeds(thing, "heard"))),
};
