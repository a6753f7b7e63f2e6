import { z } from "zod";
import { hasFlag } from "../../engine/chains/flags.ts";
import { defineHandler, type Handler } from "../../engine/chains/handler.ts";
import { lineChoices } from "../../engine/chains/lines.ts";
import { attempt } from "../../engine/commands/attempt.ts";
import { canSee } from "../../engine/core/perception.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { asList, kindToMake, kindToMatch, oneOrMany } from "../../engine/schema/marks.ts";
import { tellAbout } from "../../engine/text/tell-about.ts";
import { link } from "../../engine/words/spans.ts";
import { isCharacter } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { bringToMind } from "../matching/mentions.ts";
import { type Handout, handOut } from "../spawning/hand-out.ts";
import { sayLine } from "../speech/say-line.ts";
import { giveSays, offerSays } from "./giving-sentences.ts";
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
      if (!canSee(self, item)) return false;
      if (player.state.autoaccept) return take(self, actor, item);
      item.attach(Offer, { to: self.id });
      const accept = link(`accept #${item.id}`, offerSays.accept());
      const refuse = link(`refuse #${item.id}`, offerSays.refuse());
      self.tell(offerSays.toYou({ giver: actor, item, accept, refuse }));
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
    run({ world, self, actor, binding, args, isAllOrNone }) {
      const { lineage } = libraryOf(world).resolve(args.kind).template;
      const { replaces = asList(binding.if?.actor?.lacks).some((kind) => lineage.has(kind)) } =
        args;
      if (!actor || !present(self, actor, { ...args, replaces }, isAllOrNone)) return false;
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

/**
 * A reward is never lost: what the receiver cannot take lies at their feet, unless it can wait
 * until they have room. @returns whether there was any.
 */
function present(giver: Thing, receiver: Thing, handout: Handout, canWait = false): boolean {
  const gifts = handOut(giver, receiver, handout);
  const handed = isCharacter(giver) ? giveSays.toYou : giveSays.youNowHave;
  for (const item of gifts) {
    const refusal = item.moveTo(receiver);
    if (refusal !== undefined && canWait) refuse(refusal);
    const says = refusal === undefined ? handed : giveSays.atYourFeet;
    tellAbout(receiver, item, says({ giver, item }));
  }
  bringToMind(receiver, gifts);
  return gifts.length > 0;
}
