import { defineTrigger, type Trigger } from "hearthwild";
import { Attacked, Damaged } from "../combat/combat-events.ts";
import { Died, Dying } from "../death/death-events.ts";
import { Bought, Sold } from "../shops/trade.ts";

export const triggers: readonly Trigger[] = [
  defineTrigger({
    name: "attacked",
    summary: "Someone has started to fight it",
    listen: (on, fire) =>
      on(Attacked, ({ attacker, target }) => void fire(target, { actor: attacker })),
  }),

  defineTrigger({
    name: "damaged",
    summary: "It has been hurt, and lives",
    listen: (on, fire) => on(Damaged, ({ victim, by }) => void fire(victim, { actor: by })),
  }),

  defineTrigger({
    name: "dying",
    summary: "It has been killed. Runs once, with the killer as the actor",
    listen: (on, fire) => on(Dying, ({ victim, killer }) => void fire(victim, { actor: killer })),
  }),

  defineTrigger({
    name: "died",
    summary:
      "It has been killed. Runs for the killer, and again for each player who shares the credit",
    listen: (on, fire) =>
      on(Died, ({ victim, credited }) => {
        for (const actor of credited.length > 0 ? credited : [undefined]) fire(victim, { actor });
      }),
  }),

  defineTrigger({
    name: "bought",
    summary: "The actor has bought the item from it",
    listen: (on, fire) => on(Bought, (trade) => void fire(trade.keeper, trade)),
  }),

  defineTrigger({
    name: "sold",
    summary: "The actor has sold it the item",
    listen: (on, fire) => on(Sold, (trade) => void fire(trade.keeper, trade)),
  }),
];
