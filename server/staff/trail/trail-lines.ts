import type { Span } from "hearthwild/protocol";
import type { World } from "../../engine/core/world.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { link, series, styled, text } from "../../engine/words/spans.ts";
import { timestamp } from "../moderation/terms.ts";
import { type Handover, type Holder, type Item, isCharacter, type TrailEntry } from "./entries.ts";
import { wayOf } from "./handovers.ts";
import { presentNameOf } from "./holders.ts";
import { subjectsOfItem, subjectsOfName } from "./subjects.ts";
import { trailSays as says } from "./trail-sentences.ts";

/** An entry may have a whole hoard. Each item of it can still be asked for by its name. */
const MOST_ITEMS_IN_A_LINE = 30;

/** What an entry says of whatever is all of these subjects, with a line for each way that anything went. */
export function linesOf(world: World, entry: TrailEntry, subjects: readonly string[]): Span[][] {
  const { at, handovers } = entry;
  const payments = handovers.map((each) => paymentFor(each, handovers));
  return handovers.flatMap((whole, index) => {
    if (payments.includes(whole)) return [];
    const payment = payments[index];
    const isPriceAsked = payment && contentsOf(narrowed(payment, entry, subjects));
    const handover = isPriceAsked ? whole : narrowed(whole, entry, subjects);
    const what = contentsOf(handover);
    if (!what) return [];
    const deed = deedOf(world, entry, handover, what, payment && contentsOf(payment));
    const doubt = handover.mayRepeat ? [" ", styled("warning", says.mayRepeat())] : "";
    return [
      text`${styled("muted", timestamp(at))} ${deed}.${asideOn(world, entry, handover)}${doubt}`,
    ];
  });
}

/** Where it happened, and by what command. It says whose that was, unless that is plain. */
function asideOn(world: World, { by, verb, place }: TrailEntry, { from, to }: Handover): TextPiece {
  const others = [from, to].filter((holder) => holder?.sort === "player" && holder.id !== by?.id);
  const cause =
    by && verb && others.length > 0 ? says.cause({ name: nameOf(world, by), verb }) : verb;
  const asides = [place, cause].flatMap((aside) => (aside ? [aside] : []));
  return asides.length > 0 ? styled("muted", [" (", series(asides, "comma"), ")"]) : "";
}

/** A holder's trail has all that they handled, and an item's only itself. */
function narrowed(handover: Handover, { by }: TrailEntry, subjects: readonly string[]): Handover {
  const { from, to } = handover;
  const holders = [by, from, to, from?.carrier, to?.carrier, to?.keptFor].map(
    (holder) => holder?.id,
  );
  const words = subjects.filter((subject) => !holders.includes(subject));
  if (words.length === 0) return handover;
  const fits = (own: readonly string[]): boolean => words.every((word) => own.includes(word));
  const items = withWhatHeldThem(
    handover.items ?? [],
    (item) => fits(subjectsOfItem(item)) && (!item.isSum || words.includes(item.id)),
  ).map(({ id, name, isInside }) => ({ id, name, isInside }));
  const sums = handover.sums?.filter(({ currency }) => fits(subjectsOfName(currency)));
  return { ...handover, items, sums };
}

/** An item that only went along is listed after the one that it was in. */
function withWhatHeldThem(items: readonly Item[], isWanted: (item: Item) => boolean): Item[] {
  const wanted = new Set<Item>();
  let outer: Item | undefined;
  for (const item of items) {
    if (!item.isInside) outer = item;
    if (isWanted(item)) wanted.add(outer ?? item).add(item);
  }
  return [...wanted];
}

/** Items that went one way between two characters, while only a sum went the other, were sold. */
function paymentFor(goods: Handover, all: readonly Handover[]): Handover | undefined {
  const { from, to } = goods;
  if (!isCharacter(from) || !isCharacter(to) || goods.sums?.length || !hasGoods(goods))
    return undefined;
  const back = all.find((each) => wayOf(each) === wayOf({ from: to, to: from }));
  return back?.sums?.length && !hasGoods(back) ? back : undefined;
}

function deedOf(
  world: World,
  { by, place, rewards = [] }: TrailEntry,
  handover: Handover,
  what: TextPiece,
  price: TextPiece | undefined,
): Span[] {
  const { from, to, isGift } = handover;
  const named = (holder?: Holder): TextPiece =>
    holder ? nameOf(world, holder, place) : says.game();
  const values = { what, from: named(from), to: named(to), by: named(by), price: price ?? "" };
  if (!to) return isCharacter(from) ? says.lost(values) : says.removed(values);
  if (!from) {
    const isReward = rewards.some(({ player, gifts }) => player.id === to.id && gifts.length > 0);
    if (isCharacter(to) && (!by || isReward || !hasGoods(handover))) return says.gained(values);
    if (to.id === by?.id || to.sort === "room") return says.made(values);
    return isCharacter(to) ? says.madeFor(values) : says.madeIn(values);
  }
  if (price) return from.sort === "player" ? says.sold(values) : says.bought(values);
  if (isGift) return says.gave(values);
  if (to.id === by?.id) return says.took(values);
  if (from.id !== by?.id) return says.moved(values);
  if (isCharacter(to)) return says.gave(values);
  return to.sort === "room" ? says.dropped(values) : says.stored(values);
}

/** Undefined if there was only a heap of a currency, which the sums tell of. */
function contentsOf({ items = [], sums = [] }: Handover): TextPiece | undefined {
  const outer = listed(items.filter(({ isInside, isSum }) => !isInside && !isSum));
  const inner = listed(items.filter(({ isInside }) => isInside));
  const things =
    outer.length > 0 && inner.length > 0
      ? [says.holding({ things: series(outer), contents: series(inner) })]
      : [...outer, ...inner];
  const all = [...things, ...sums.map((sum) => says.sum({ ...sum }))];
  return all.length > 0 ? series(all) : undefined;
}

function listed(items: readonly Item[]): TextPiece[] {
  const shown = items.slice(0, MOST_ITEMS_IN_A_LINE).map(linkTo);
  const count = items.length - shown.length;
  return count > 0 ? [...shown, says.more({ count })] : shown;
}

/** @param place - The name of the room that the line is about. */
function nameOf(world: World, holder: Holder, place?: string): TextPiece {
  const { sort, carrier, keptFor, name: room = "" } = holder;
  if (sort === "shelf") return says.shelf();
  if (sort === "room")
    return linkTo({ ...holder, name: room === place ? says.floor() : says.floorOf({ room }) });
  if (sort === "player") {
    const name = presentNameOf(world, holder);
    return name === undefined ? says.deleted() : link(`@trail ${name}`, name);
  }
  const container = linkTo(holder);
  if (keptFor) return says.keptFor({ container, name: nameOf(world, keptFor) });
  return carrier ? says.carried({ container, carrier: nameOf(world, carrier) }) : container;
}

function linkTo({ id, name = "" }: { readonly id: string; readonly name?: TextPiece }): TextPiece {
  return link(`@trail #${id}`, name);
}

function hasGoods({ items = [] }: Handover): boolean {
  return items.some(({ isSum }) => !isSum);
}
