import {
  canSee,
  defineBehavior,
  defineSentences,
  kindToMatch,
  type Message,
  Player,
  type StateOf,
  type Thing,
  the,
  z,
} from "hearthwild";
import { timeIn } from "hearthwild/kits";
import { Appraising, ServingCustomer } from "hearthwild/rpg";
import { leaningOf } from "../facts/alignment.ts";
import { hasBit } from "../facts/facts.ts";
import { CLASSES, Heroes } from "../facts/heroes.ts";
import { isImmortal } from "../facts/immortals.ts";
import { isAwake } from "../facts/postures.ts";
import { vnumOf } from "../numbers/vnums.ts";
import { fitsWords } from "./buy-words.ts";
import { postureSays } from "./sentences.ts";

export const keeperSays = defineSentences("circle.keeper", {
  elsewhere: "{keeper} does not trade here.",
  closed: '{keeper} says to you, <speech>"We are closed. Come back at {hour}:00."</speech>',
  unseen: '{keeper} says, <speech>"Who is there? I only deal with those I can see."</speech>',
  refused: '{keeper} says to you, <speech>"I will not deal with the likes of you."</speech>',
  unwanted: "{keeper} does not want that.",
});

/** Whom a shop can turn away, in the order of their bits in its file. */
export const CUSTOMERS = ["good", "evil", "neutral", ...CLASSES] as const;

const hour = z.int().min(0);

const state = {
  rooms: z.array(z.int()).optional().describe("The vnums of the rooms in which it trades"),
  hours: z
    .array(z.strictObject({ from: hour, to: hour }))
    .min(1)
    .optional()
    .describe("When it is open. The hour `to` is the last in which it trades"),
  refuses: z.array(z.enum(CUSTOMERS)).default([]).describe("Alignments and classes"),
  only: z
    .array(z.strictObject({ kind: kindToMatch, words: z.string().max(500) }))
    .default([])
    .describe("Of such a kind, it buys only what fits the words, as in `sword & !cursed`"),
};

type Terms = StateOf<typeof state>;

export const Keeper = defineBehavior({
  name: "circle.keeper",
  wholeOnly: true,
  summary: "Says where, when and with whom its `shop` trades",
  state,
  listen(on) {
    on(ServingCustomer, (self, { keeper, customer, cancel }) => {
      const objection = whyShut(keeper, self.state) ?? whyNotThem(keeper, customer, self.state);
      if (objection) cancel(objection);
    });
    on(Appraising, (self, { keeper, item, cancel }) => {
      if (!wants(item, self.state)) cancel(keeperSays.unwanted({ keeper: the(keeper) }));
    });
  },
});

function whyShut(keeper: Thing, { rooms, hours }: Terms): Message | undefined {
  const here = keeper.parent && vnumOf(keeper.parent);
  if (rooms && !rooms.includes(here ?? -1)) return keeperSays.elsewhere({ keeper: the(keeper) });
  if (!isAwake(keeper)) return postureSays.is({ thing: the(keeper), posture: "sleeping" });
  const now = timeIn(keeper.world).hour;
  if (!hours || hours.some(({ from, to }) => from <= now && now <= to)) return undefined;
  const next = hours.find(({ from }) => from > now) ?? hours[0];
  return keeperSays.closed({ keeper: the(keeper), hour: next?.from ?? 0 });
}

function whyNotThem(keeper: Thing, customer: Thing, { refuses }: Terms): Message | undefined {
  if (!canSee(keeper, customer)) return keeperSays.unseen({ keeper: the(keeper) });
  if (refuses.length === 0 || isImmortal(customer)) return undefined;
  const calling = customer.has(Player) && customer.world.use(Heroes).classOf(customer);
  const isRefused = refuses.some((sort) => sort === leaningOf(customer) || sort === calling);
  return isRefused ? keeperSays.refused({ keeper: the(keeper) }) : undefined;
}

function wants(item: Thing, { only }: Terms): boolean {
  const narrowed = only.filter(({ kind }) => item.is(kind));
  return (
    !hasBit(item, "NOSELL") &&
    (narrowed.length === 0 || narrowed.some(({ words }) => fitsWords(item, words)))
  );
}
