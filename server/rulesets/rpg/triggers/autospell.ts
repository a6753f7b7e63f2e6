import {
  announce,
  applyEffect,
  capitalized,
  defineHandler,
  effectNamed,
  effectReference,
  flagValue,
  hasEffect,
  lineChoices,
  pickLine,
  prose,
  text,
  the,
} from "hearthwild";
import { awaitsLogin } from "../body/awaiting-login.ts";
import { targetOf } from "../body/fighting.ts";
import { isWhole, restorePool } from "../body/pools.ts";
import { health } from "../body/stats.ts";
import { landBlow } from "../combat/strike.ts";
import { dice, roll } from "../dice/dice.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";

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

    const line = args.text && prose(capitalized(pickLine({ ...context, actor: foe }, args.text)));
    const plain = text`${the(self)} casts ${casts ? effect.name : "a spell"}.`;
    announce(self.parent, line || plain, { channel: COMBAT_CHANNEL });
    if (casts) applyEffect(effect.harmful ? foe : self, effect);
    if (heals) restorePool(self, health, roll(world.random, args.heal ?? 0));
    if (args.damage !== undefined)
      landBlow(self, foe, "hit", { damage: roll(world.random, args.damage) });
  },
});
