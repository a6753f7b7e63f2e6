import {
  type CommandContext,
  directionIn,
  languageOf,
  link,
  nameFor,
  smallWords,
  type Thing,
  tryDeed,
  type Wrapper,
  withoutLeading,
} from "hearthwild";
import { onOffer, showInFull } from "./inspect.ts";
import { company, firstFit, readOffer } from "./read-proposal.ts";
import { add, agree, cancel, perform, type Step, show } from "./steps.ts";
import { dealSays } from "./trade-sentences.ts";
import { invitationsTo, sidesFor, type Trade, tradeOf } from "./trades.ts";

/** Lets other verbs mean what a player who is trading would expect. To anyone else they are as ever. */
export const plainGuesses: Readonly<Record<string, Wrapper>> = {
  // It may have been meant for a gift that has lapsed, so it confirms nothing, and shows what would.
  accept: answering((actor) => (tradeOf(actor)?.isOpen ? show : agree)),
  refuse: answering(() => cancel),

  // As a gift, what is "offered" to the other side would be theirs for nothing.
  give(context, next) {
    const { actor, verb, args } = context;
    const trade = tradeOf(actor);
    if (verb !== "offer" || !trade) return next();
    const { whom } = readOffer(actor, args);
    if (whom === undefined || namesPartner(actor, [trade], whom)) perform(context, add, args);
    else next();
  },

  look({ actor, args, world }, next) {
    const trade = tradeOf(actor);
    if (!trade || args === "") return next();
    const named = withoutLeading(args, smallWords(languageOf(world), "at", "in", "into", "inside"));
    // The link of a part names its owner first.
    const typed = /^#[^\s']+/.exec(named)?.[0] ?? named;
    const item = directionIn(world, typed) ? undefined : firstFit(typed, onOffer(trade, actor));
    if (!item) next();
    else if (tryDeed(world, () => void next()) !== undefined) showInFull(actor, item);
    // A real ruby on the floor must not pass for the glass one in the trade.
    else
      actor.tell(dealSays.namesake({ look: link(`trade look #${item.id}`, nameFor(actor, item)) }));
  },
};

/** For a verb that answers a gift. Only if there is none to answer is it meant for a trade. */
function answering(stepFor: (actor: Thing) => Step): Wrapper {
  return (context: CommandContext, next) => {
    const { actor, args, world } = context;
    const trades = [tradeOf(actor) ?? [], invitationsTo(actor)].flat();
    const isBare = ["", ...smallWords(languageOf(world), "trade")].includes(args.toLowerCase());
    if (trades.length === 0 || !(isBare || namesPartner(actor, trades, args))) return next();
    if (tryDeed(world, () => void next()) !== undefined)
      perform(context, stepFor(actor), isBare ? "" : args);
  };
}

function namesPartner(actor: Thing, trades: readonly Trade[], typed: string): boolean {
  const candidates = trades.map((trade) => sidesFor(trade, actor)[1].player);
  return firstFit(typed, { ...company(actor), candidates }) !== undefined;
}
