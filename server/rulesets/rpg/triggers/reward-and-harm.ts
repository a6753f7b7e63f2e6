import {
  applyEffect,
  defineHandler,
  defineSentences,
  duration,
  effectNamed,
  effectReference,
  emote,
  flagValue,
  type Handler,
  hasFlag,
  languageOf,
  lineChoices,
  Player,
  pickMessage,
  say,
  wouldAddEffect,
  z,
} from "hearthwild";
import { Combatant } from "../body/combatant.ts";
import { blessed } from "../body/effects.ts";
import { isWhole, restorePools } from "../body/pools.ts";
import { hurt } from "../combat/hurt.ts";
import { OutcomeHandler } from "../death/outcomes.ts";
import { dice, roll } from "../dice/dice.ts";
import { createGold } from "../money/gold-heap.ts";
import { goldSays } from "../money/gold-sentences.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { sum } from "./prices.ts";

export const handlerSays = defineSentences("rpg.handler", {
  blessYou: "Bless you, {actor}.",
  restored: "You are fully restored.",
  harmed: "You lose <bad>{damage}</bad> health.",
});

/** The handlers that do the actor good or ill. */
export const rewardAndHarmHandlers: readonly Handler[] = [
  defineHandler({
    name: "reward",
    summary: "Gives the actor experience and gold",
    args: { experience: sum.default(0), gold: sum.default(0) },
    run({ world, actor, args: { experience, gold } }) {
      if (!actor?.has(Player)) return false;
      if (gold > 0) {
        createGold(gold, actor);
        actor.tell(goldSays.youReceive({ gold }));
      }
      if (experience > 0) world.use(OutcomeHandler).reward(actor, experience);
    },
  }),

  defineHandler({
    name: "bless",
    summary:
      "Puts an effect on the actor: aloud with the flag `vocal`, and with a gesture given by `emote=VERB`",
    args: {
      effect: effectReference.default(blessed.name),
      duration: duration.optional().describe("In place of the effect's own"),
      heal: z.boolean().default(false).describe("Also restores the actor fully"),
    },
    run({ world, self, actor, isPaidFor, args }) {
      const effect = effectNamed(world, args.effect);
      if (!effect || !actor?.has(Combatant)) return false;
      const gesture = flagValue(self, "bless/emote");
      if (hasFlag(self, "bless/vocal")) say(self, handlerSays.blessYou({ actor }));
      if (gesture) emote(self, languageOf(world).thirdPerson(gesture));
      const casting = { duration: args.duration };
      const heals = args.heal && !isWhole(actor);
      const helps = heals || wouldAddEffect(actor, effect, casting);
      if (heals) {
        restorePools(actor);
        actor.tell(handlerSays.restored());
      }
      applyEffect(actor, effect, casting);
      if (!helps && isPaidFor) return false;
    },
  }),

  defineHandler({
    name: "harm",
    summary: "Hurts the actor, as a trap does",
    args: { damage: dice, text: lineChoices.optional() },
    run(context) {
      const { world, self, actor, args } = context;
      if (!actor?.has(Combatant)) return false;
      const amount = roll(world.random, args.damage);
      if (args.text) actor.tell(pickMessage(context, args.text), COMBAT_CHANNEL);
      actor.tell(handlerSays.harmed({ damage: amount }), COMBAT_CHANNEL);
      hurt(actor, amount, self.has(Combatant) ? self : undefined);
    },
  }),
];
