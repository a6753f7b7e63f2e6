import {
  announce,
  applyEffect,
  capitalized,
  defineHandler,
  defineSentences,
  effectLabel,
  effectNamed,
  effectReference,
  flagValue,
  hasEffect,
  lineChoices,
  pickMessage,
  prose,
  the,
} from "hearthwild";
import { awaitsLogin } from "../body/awaiting-login.ts";
import { DEFAULT_VERB } from "../body/combatant.ts";
import { targetOf } from "../body/fighting.ts";
import { isWhole, restorePool } from "../body/pools.ts";
import { health } from "../body/stats.ts";
import { landBlow } from "../combat/strike.ts";
import { dice, roll } from "../dice/dice.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";

export const spellSays = defineSentences("rpg.spell", {
  casts: "{caster} casts {effect}.",
  castsUnnamed: "{caster} casts a spell.",
  heals: "{caster} looks less hurt.",
});

export const autospell = defineHandler({
  name: "autospell",
  summary:
    "While it fights: casts an effect, hurts its foe or heals itself. Takes the flag `cast=EFFECT`",
  args: {
    cast: effectReference
      .optional()
      .describe("A harmful effect goes on its foe, any other on itself"),
    damage: dice.optional().describe("Harm to its foe, which never misses"),
    heal: dice.optional().describe("Health for itself"),
    text: lineChoices.optional(),
  },
  run(context) {
    const { world, self, args } = context;
    const foe = targetOf(self);
    if (!foe || awaitsLogin(foe)) return false;
    const effect = effectNamed(world, args.cast ?? flagValue(self, "autospell/cast") ?? "");
    const casts = effect && (effect.harmful || !hasEffect(self, effect));
    const heals = args.heal !== undefined && !isWhole(self);
    if (!casts && !heals && args.damage === undefined) return false;

    const line =
      args.text &&
      pickMessage({ ...context, actor: foe }, args.text, (words) => prose(capitalized(words)));
    const plain = casts
      ? spellSays.casts({ caster: the(self), effect: effectLabel(world, effect) })
      : spellSays.castsUnnamed({ caster: the(self) });
    const isAtFoe = (casts && effect.harmful) || args.damage !== undefined;
    const about = isAtFoe ? [self, foe] : self;
    announce(self.parent, line || plain, { about, channel: COMBAT_CHANNEL });
    if (casts) applyEffect(effect.harmful ? foe : self, effect);
    if (heals && restorePool(self, health, roll(world.random, args.heal ?? 0)) > 0)
      announce(self.parent, spellSays.heals({ caster: the(self) }), {
        about: self,
        channel: COMBAT_CHANNEL,
      });
    if (args.damage !== undefined)
      landBlow(self, foe, DEFAULT_VERB, { damage: roll(world.random, args.damage) });
  },
});
