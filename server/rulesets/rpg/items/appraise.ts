import {
  Bonus,
  defineSentences,
  Examined,
  effectLabel,
  effectNamed,
  type Listen,
  type Message,
  seesAsItIs,
  series,
  signed,
  statLabel,
  statNamed,
  type Thing,
} from "hearthwild";
import { accuracy, armor } from "../body/stats.ts";
import { Consumable } from "./consumable.ts";
import { Armor, Weapon } from "./weapons-and-armor.ts";

export const appraisalSays = defineSentences("rpg.appraisal", {
  all: "<muted>({uses})</muted>",
  damage: "{dice} damage",
  bonus: "{amount} {stat}",
  restores: "restores {dice} {pool}",
  effect: "effect: {effect}",
  cures: "cures ills",
});

/** What an item does, in a few words: "(1d6 damage, +1 strength)". Of one in disguise, that would say what it is. */
export function appraise(viewer: Thing, item: Thing): Message | undefined {
  const uses = seesAsItIs(viewer, item) ? usesOf(item) : [];
  return uses.length > 0 ? appraisalSays.all({ uses: series(uses, "comma") }) : undefined;
}

export function appraiseOnLook(on: Listen): void {
  on(Examined, ({ actor, thing }) => {
    const appraisal = thing.is("item") && appraise(actor, thing);
    if (appraisal) actor.tell(appraisal);
  });
}

function usesOf(item: Thing): Message[] {
  const { world } = item;
  const weapon = item.find(Weapon)?.state;
  const protection = item.find(Armor)?.state;
  const { restores = {}, effect: effectName, cures } = item.find(Consumable)?.state ?? {};
  const effect = effectName === undefined ? undefined : effectNamed(world, effectName);
  const labelOf = (name: string): string => {
    const stat = statNamed(world, name);
    return stat ? statLabel(world, stat) : name;
  };
  const bonus = (stat: string, amount: number): Message =>
    appraisalSays.bonus({ amount: signed(amount), stat: labelOf(stat) });
  return [
    weapon && appraisalSays.damage({ dice: weapon.damage }),
    weapon?.accuracy ? bonus(accuracy.name, weapon.accuracy) : undefined,
    protection && bonus(armor.name, protection.bonus),
    ...Object.entries(item.find(Bonus)?.state.stats ?? {}).map(([stat, amount]) =>
      bonus(stat, amount),
    ),
    ...Object.entries(restores).map(([pool, dice]) =>
      appraisalSays.restores({ dice, pool: labelOf(pool) }),
    ),
    effect && appraisalSays.effect({ effect: effectLabel(world, effect) }),
    cures ? appraisalSays.cures() : undefined,
  ].filter((use) => use !== undefined);
}
