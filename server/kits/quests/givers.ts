// Choosing among the quests of those who are at hand, where talking takes whichever comes first.

import {
  asList,
  filterAlike,
  lengthOfTime,
  link,
  nameOfKind,
  refuse,
  type TextPiece,
  type Thing,
  visibleTo,
} from "hearthwild";
import { profileOf } from "hearthwild/rpg";
import { begin, type Scene } from "./advance.ts";
import { givenBy, hasBusiness } from "./catalogue.ts";
import { carriedOf, mayBegin, standingIn, suitsLevel, waitFor } from "./progress.ts";
import { says } from "./sentences.ts";

/** Those that are closed to the player too, so that a number always means the same quest. */
export function offersTo(player: Thing): Scene[] {
  const speakers = visibleTo(player, filterAlike(player.parent?.children ?? [], hasBusiness));
  const all = speakers.flatMap((speaker) =>
    givenBy(speaker, player).map((quest) => ({ player, quest, speaker })),
  );
  return [...new Map(all.map((offer) => [offer.quest, offer])).values()];
}

export function listOffers(player: Thing): void {
  const offers = offersOrRefuse(player);
  player.tell(says.onOffer());
  for (const [at, offer] of offers.entries()) {
    const [{ id, title }, number, reason] = [offer.quest, at + 1, whyClosed(offer)];
    const join = link(`quests join #${id}`, `quests join ${number}`);
    player.tell(
      reason ? says.cannotJoin({ number, title, reason }) : says.canJoin({ number, title, join }),
    );
  }
}

/** By its number in the list, words of its title, or the `#id` that links send. */
export function joinQuest(player: Thing, typed: string): void {
  const offers = offersOrRefuse(player);
  const [offer, another] = offers.filter(({ quest: { id, title } }, at) =>
    /^\d+$/.test(typed)
      ? Number(typed) === at + 1
      : typed === `#${id}` || title.toLowerCase().includes(typed.toLowerCase()),
  );
  if (!offer || another) refuse(says.joinWhich());
  const closed = whyClosed(offer);
  const reason = closed
    ? says.mayNotJoin({ title: offer.quest.title, reason: closed })
    : begin(offer);
  if (reason !== undefined) refuse(reason);
}

function offersOrRefuse(player: Thing): Scene[] {
  const offers = offersTo(player);
  return offers.length > 0 ? offers : refuse(says.noGiver());
}

function whyClosed({ player, quest }: Scene): TextPiece | undefined {
  if (mayBegin(player, quest)) return undefined;
  const standing = standingIn(player, quest);
  if (standing === "begun") return says.whyBegun();
  if (standing === "done") return says.whyDone();
  if (standing === "resting")
    return says.whyResting({ time: lengthOfTime(waitFor(player, quest)) });
  if (!suitsLevel(player, quest)) {
    const { min = 0, max = 0 } = quest.levels ?? {};
    return profileOf(player).level < min
      ? says.whyTooLow({ level: min })
      : says.whyTooHigh({ level: max });
  }
  const kind = asList(quest.if?.actor?.carries).find((each) => !carriedOf(player, each)[0]);
  return kind ? says.whyLacking({ item: nameOfKind(player.world, kind) }) : says.whyNotYet();
}
