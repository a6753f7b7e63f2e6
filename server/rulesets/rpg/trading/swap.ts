import {
  conditionsOf,
  type Message,
  Received,
  Removing,
  refuse,
  rehearse,
  type TextPiece,
  type Thing,
  tryDeed,
  wouldTake,
} from "hearthwild";
import { addGold, goldOf, takeGold } from "../money/purse.ts";
import { about, type Telling } from "./obstacles.ts";
import { dealSays, outcomeSays as says } from "./trade-sentences.ts";
import { type Side, type Trade, withContents } from "./trades.ts";

/** One side's things on their way to the other. */
type Passage = readonly [from: Side, to: Side];
/** Says whose refusal it is, should one come now. */
type Blame = (telling: Telling) => void;

/**
 * Swaps both sides whole, or not at all. `celebrate` tells of it, before any trigger has its say.
 * @returns what to tell both, if it was stopped and taken back.
 */
export function swap({ room, host, guest }: Trade, celebrate: () => void): Telling[] | undefined {
  const [there, back]: [Passage, Passage] = [
    [host, guest],
    [guest, host],
  ];
  let culprit: Telling | undefined;
  const blame: Blame = (telling) => {
    culprit = telling;
  };
  const reason = tryDeed(room.world, () => {
    const checks = [there, back].map((passage) => expectArrival(passage, blame));
    celebrate();
    // Each side is asked with the other's things already across, so that full packs can swap.
    const askFor = (passage: Passage, other: Passage): void =>
      rehearse(room.world, () => {
        place(other);
        handAcross(passage, blame);
      });
    askFor(there, back);
    askFor(back, there);
    place(there);
    place(back);
    pay([there, back], blame);
    for (const passage of [there, back]) publishReceipt(passage, blame);
    for (const check of checks) check();
    return undefined;
  });
  return reason === undefined ? undefined : [...(culprit ? [culprit] : []), () => reason];
}

function place([from, to]: Passage): void {
  for (const item of from.things.keys()) if (item.parent === from.player) item.placeIn(to.player);
}

/** Asks all who would have a say in a gift. */
function handAcross([{ player: giver, things }, { player: taker }]: Passage, blame: Blame): void {
  for (const item of things.keys()) {
    blame(cannotGive(giver, item));
    if (item.parent !== giver) refuse(says.wouldChange());
    const transfer = { thing: item, from: giver, to: taker };
    stopFor(giver.world.events.request(Removing, transfer, [item, ...item.ancestors]));
    blame(cannotTake(taker, item));
    const isWelcome = wouldTake(giver, item, taker);
    stopFor(item.moveTo(taker));
    if (!isWelcome) refuse(says.unwelcome());
  }
}

function pay(passages: readonly Passage[], blame: Blame): void {
  const paying = passages.filter(([{ gold }]) => gold > 0);
  for (const [{ player, gold }] of paying) {
    blame(cannotGive(player, dealSays.gold({ gold })));
    takeGold(player, gold);
  }
  for (const [{ gold }, { player }] of paying) {
    blame(cannotTake(player, dealSays.gold({ gold })));
    addGold(player, gold);
  }
}

function publishReceipt([from, { player: receiver }]: Passage, blame: Blame): void {
  for (const item of from.things.keys()) {
    blame(cannotTake(receiver, item));
    if (item.parent !== receiver) refuse(says.wouldChange());
    receiver.publish(Received, { actor: from.player, item, receiver });
  }
}

/** @returns a check that no trigger has since taken, spoilt or charged for what was promised. */
function expectArrival([from, to]: Passage, blame: Blame): () => void {
  const { player } = to;
  const purse = goldOf(player) - to.gold + from.gold;
  const promised = [...from.things.keys()].map((item) => ({
    item,
    looks: looksOf(item),
    fault: cannotTake(player, item),
  }));
  return () => {
    for (const { item, looks, fault } of promised) {
      blame(fault);
      if (item.parent !== player || looksOf(item) !== looks) refuse(says.wouldChange());
    }
    blame(() => says.wouldCost({ player }));
    if (goldOf(player) < purse) refuse(says.wouldChange());
  };
}

/** Not all its state, since an item may rightly note who has it. */
function looksOf(item: Thing): string {
  return JSON.stringify(
    withContents(item).map((each) => [each.id, each.name, each.description, conditionsOf(each)]),
  );
}

function cannotGive(player: Thing, stake: TextPiece): Telling {
  return about(player, says.youCannotGive({ stake }), says.cannotGive({ player, stake }));
}

function cannotTake(player: Thing, stake: TextPiece): Telling {
  return about(player, says.youCannotTake({ stake }), says.cannotTake({ player, stake }));
}

function stopFor(reason: Message | undefined): void {
  if (reason !== undefined) refuse(reason);
}
