import { defineBehavior, Examined, z } from "hearthwild";
import { factOf } from "../../facts/facts.ts";
import { magicItemSays } from "../words/magic-sentences.ts";
import { SPELL_NAMES } from "./spell-names.ts";

export const FORMS = ["potion", "scroll", "wand", "staff"] as const;
export type Form = (typeof FORMS)[number];

/** Where a wand or a staff keeps its charges, as in Circle, so that scripts can read and change them. */
export const CHARGES = "val2";

export const MagicItem = defineBehavior({
  name: "circle.magic",
  summary: "Is a potion, a scroll, a wand or a staff with some of Circle's spells in it",
  wholeOnly: true,
  state: {
    form: z.enum(FORMS).describe("A wand or a staff has as many charges as its flag circle/val2"),
    level: z.int().min(1).max(1000).default(12).describe("The level at which it casts"),
    spells: z.array(z.enum(SPELL_NAMES)).max(3).default([]).describe("Their names, in order"),
  },
  listen(on) {
    on(Examined, ({ thing, state }, { actor }) => {
      if (hasCharges(state.form))
        actor.tell(magicItemSays.charges({ charges: Math.max(0, factOf(thing, CHARGES)) }));
    });
  },
});

export function hasCharges(form: Form): boolean {
  return form === "wand" || form === "staff";
}
