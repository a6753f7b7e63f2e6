import {
  defineHandler,
  defineSentences,
  type Handler,
  lineChoices,
  pickMessage,
  refuse,
  z,
} from "hearthwild";
import { goldSays } from "../money/gold-sentences.ts";
import { goldOf, takeGold } from "../money/purse.ts";

export const priceSays = defineSentences("rpg.price", {
  wasted: "That would do nothing now, so you keep your gold.",
});

export const sum = z.int().min(0).max(999_999_999);

/** The handlers that make a binding's `also` depend on the actor's purse. */
export const priceHandlers: readonly Handler[] = [
  defineHandler({
    name: "charge",
    summary:
      "Takes gold from the actor. If they have too little, it shows its text and does not apply",
    args: { gold: sum, text: lineChoices.optional() },
    run(context) {
      const { actor, args } = context;
      if (!actor) return false;
      if (goldOf(actor) < args.gold) {
        const reason =
          args.text === undefined
            ? goldSays.costs({ gold: args.gold })
            : pickMessage(context, args.text);
        if (context.isAllOrNone) refuse(reason);
        actor.tell(reason);
        return false;
      }
      takeGold(actor, args.gold);
      actor.tell(goldSays.youPay({ gold: args.gold }));
    },
    refund: () => priceSays.wasted(),
  }),

  defineHandler({
    name: "short_of",
    summary: "Does nothing, but applies only if the actor has less gold than this",
    args: { gold: sum },
    run: ({ actor, args }) => (actor && goldOf(actor) < args.gold ? undefined : false),
  }),
];
