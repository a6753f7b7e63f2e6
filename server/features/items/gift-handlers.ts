import { z } from "zod";
import { hasFlag } from "../../engine/chains/flags.ts";
import { defineHandler, type Handler } from "../../engine/chains/handler.ts";
import { lineChoices } from "../../engine/chains/lines.ts";
import { attempt } from "../../engine/commands/attempt.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { asList, kindToMake, kindToMatch, oneOrMany } from "../../engine/schema/marks.ts";
import { joined } from "../../engine/text/english.ts";
import { link, text } from "../../engine/text/text.ts";
import { isCharacter } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { type Handout, handOut } from "../spawning/hand-out.ts";
import { sayLine } from "../speech/say-line.ts";
import { handOver, Offer } from "./offer.ts";

export const giftHandlers: readonly Handler[] = [
  defineHandler({
    name: "accept",
    summary: "Takes the offered item and ends the chain, unless it has the flag `accept/never`",
    on: ["item_offered"],
    run: ({ self, actor, item }) => !hasFlag(self, "accept/never") && take(self, actor, item),
  }),

  defineHandler({
    name: "ask_player",
    summary: "Leaves an offer for the player to accept or refuse. It ends every player's chain",
    on: ["item_offered"],
    run({ self, actor, item }) {
      const player = self.find(Player);
      if (!player || !actor || item?.parent !== actor || hasFlag(self, "accept/never"))
        return false;
      if (player.state.autoaccept) return take(self, actor, item);
      item.attach(Offer, { to: self.id });
      const answers = ["accept", "refuse"].map((verb) => link(`${verb} #${item.id}`, verb));
      self.tell(text`${actor} offers you ${item}. You can ${joined(answers, "or")}.`);
      return true;
    },
  }),

  defineHandler({
    name: "give",
    summary: "Gives the actor a new Thing",
    args: {
      kind: kindToMake,
      count: z.int().min(1).max(100).default(1),
      replaces: z
        .boolean()
        .optional()
        .describe(
          "Fetch back the actor's last one. By default, if the binding asks that they lack it",
        ),
    },
    run({ world, self, actor, binding, args }) {
      const { lineage } = libraryOf(world).resolve(args.kind).template;
      const { replaces = asList(binding.if?.actor?.lacks).some((kind) => lineage.has(kind)) } =
        args;
      if (!actor || !present(self, actor, { ...args, replaces })) return false;
    },
  }),

  defineHandler({
    name: "exchange",
    summary:
      "If the offered item is of the kind wanted, uses it up, gives new Things for it, and ends the chain",
    on: ["item_offered"],
    args: {
      takes: kindToMatch,
      gives: oneOrMany(kindToMake).optional(),
      text: lineChoices.optional(),
    },
    run(context) {
      const { self, actor, item, args } = context;
      if (!actor || !item?.is(args.takes) || !take(self, actor, item)) return false;
      // Only the item itself is the price.
      for (const inside of item.children) inside.placeIn(actor);
      item.destroy();
      if (args.text) sayLine(context, args.text);
      const kinds = asList(args.gives);
      for (const kind of new Set(kinds))
        present(self, actor, { kind, count: kinds.filter((other) => other === kind).length });
      return true;
    },
  }),
];

function take(receiver: Thing, giver: Thing | undefined, item: Thing | undefined): boolean {
  if (!giver || item?.parent !== giver) return false;
  return attempt(giver, () => handOver(giver, item, receiver));
}

/** A reward is never lost: what the receiver cannot take lies at their feet. @returns whether there was any. */
function present(giver: Thing, receiver: Thing, handout: Handout): boolean {
  const gifts = handOut(giver, receiver, handout);
  for (const gift of gifts) {
    if (gift.moveTo(receiver) !== undefined) receiver.tell(text`${gift} lands at your feet.`);
    else if (isCharacter(giver)) receiver.tell(text`${giver} gives you ${gift}.`);
    else receiver.tell(text`You now have ${gift}.`);
  }
  return gifts.length > 0;
}
