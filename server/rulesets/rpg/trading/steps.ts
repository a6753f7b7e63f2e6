import {
  askForMore,
  type CommandContext,
  findOne,
  languageOf,
  refuse,
  smallWords,
  type Thing,
  withoutLeading,
} from "hearthwild";
import { confirm, noteAsked } from "./confirm.ts";
import { callOff } from "./ending.ts";
import { inspect } from "./inspect.ts";
import { approach, onlyHostOf } from "./invitations.ts";
import { cancelledBy } from "./obstacles.ts";
import { company, type Proposal, readOffer, readProposal } from "./read-proposal.ts";
import { review } from "./review.ts";
import { showDeal } from "./show-deal.ts";
import { addToTrade, removeFromTrade } from "./stakes.ts";
import { inviteSays as says, stakeSays } from "./trade-sentences.ts";
import { invitationsTo, keepAlive, sidesFor, type Trade, tradeOf } from "./trades.ts";

/** One thing that `trade` does. It is given the words after its own. */
export type Step = (context: CommandContext, rest: string) => void;

/** Each step starts from a trade that is as the world now is. */
export function perform(context: CommandContext, step: Step, rest: string): void {
  const { actor } = context;
  // Whatever was typed was meant for the trade that they have just been told is off.
  if (tradeOf(actor) && !review(actor)) return;
  step(context, rest);
  const trade = tradeOf(actor);
  if (!trade) return;
  keepAlive(trade);
  // A confirmation that is turned back must not clear the way for a second one behind it.
  if (step !== agree && step !== look) noteAsked(sidesFor(trade, actor)[0]);
}

export function show({ actor, room }: CommandContext): void {
  const trade = tradeOf(actor) ?? approach(actor, room, onlyHostOf(actor));
  if (trade) showDeal(trade, actor);
}

export function look(context: CommandContext, typed: string): void {
  const { actor, world } = context;
  const what = withoutLeading(typed, smallWords(languageOf(world), "at", "in"));
  if (what === "") show(context);
  else inspect(joined(actor), actor, what);
}

/** Reads a line that has no word of `trade`'s own: "bob", "sword to bob", "sword for 5 gold". */
export function propose(context: CommandContext, typed: string): void {
  pursue(context, readProposal(context.actor, typed));
}

export function add(context: CommandContext, typed: string): void {
  pursue(context, typed === "" ? askForMore(stakeSays.addWhat()) : readOffer(context.actor, typed));
}

export function remove({ actor }: CommandContext, typed: string): void {
  removeFromTrade(joined(actor), actor, typed);
}

/** Confirms an open trade, or else takes up an invitation. */
export function agree(context: CommandContext, typed: string): void {
  const { actor } = context;
  const number = /^\d+$/.test(typed) ? Number(typed) : undefined;
  if (tradeOf(actor)?.isOpen || number !== undefined) confirm(joined(actor), actor, number);
  else if (typed !== "") propose(context, typed);
  else if (invitationsTo(actor).length > 0) propose(context, `#${onlyHostOf(actor).id}`);
  else show(context);
}

/** With nobody named, it ends the actor's own trade, or else turns down all who have invited them. */
export function cancel({ actor, world }: CommandContext, typed: string): void {
  const [own, invitations] = [tradeOf(actor), invitationsTo(actor)];
  const all = own ? [own, ...invitations] : invitations;
  if (all.length === 0) refuse(says.notTrading());
  const partnerIn = (trade: Trade): Thing => sidesFor(trade, actor)[1].player;
  const whom = withoutLeading(typed, smallWords(languageOf(world), "with"));
  const search = { actor, candidates: all.map(partnerIn), missing: () => says.notWithThem() };
  const named = whom === "" ? undefined : findOne(whom, search);
  const ended = named ? all.filter((each) => partnerIn(each) === named) : own ? [own] : all;
  for (const trade of ended) callOff(trade, cancelledBy(actor));
}

function pursue({ actor, room }: CommandContext, { whom, given, wanted }: Proposal): void {
  if (!whom && !tradeOf(actor) && invitationsTo(actor).length === 0) refuse(says.withWhom());
  const trade = whom
    ? approach(actor, room, findOne(whom, company(actor)))
    : (tradeOf(actor) ?? approach(actor, room, onlyHostOf(actor)));
  if (!trade) return;
  if (given) addToTrade(trade, actor, given);
  else showDeal(trade, actor);
  if (wanted) actor.tell(says.askThem({ player: sidesFor(trade, actor)[1].player }));
}

function joined(actor: Thing): Trade {
  return tradeOf(actor) ?? refuse(says.notTrading());
}
