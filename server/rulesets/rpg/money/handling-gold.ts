import {
  Container,
  carried,
  contentsInReach,
  defineCommand,
  findAll,
  findOpenHolder,
  handOver,
  type Listen,
  Offered,
  Player,
  parseCount,
  refuse,
  splitAt,
  type Thing,
  type Wrapper,
} from "hearthwild";
import { amountIn, createGold, Money, MUST_LIE, mustLie } from "./gold-heap.ts";
import { goldOf, Purse, takeGold } from "./purse.ts";

/** "5 gold" or "all gold coins", perhaps with a receiver before it, or a receiver or a place after it. */
const SUM = /^(\p{L}+ )??(all(?=[ .])|[-+.\d]\S*(?= ))[ .](gold coins?|gold)( .*)?$/iu;
/** Bare "coins" are never taken for gold, since a world may have coins of its own. */
const UNCLEAR = /^(?:gold|\d+ (coins?))(?: to | in |$)/i;

export const gold = defineCommand({
  name: "gold",
  aliases: ["money", "purse"],
  topic: "trading",
  help: "Counts your gold. You can `give 5 gold to SOMEONE`, `drop 5 gold` or `put 5 gold in CONTAINER`.",
  run: ({ actor }) => actor.tell(`You have ${goldOf(actor)} gold.`),
});

/**
 * Teaches `get`, `drop`, `put` and `give` sums of gold. A sum is counted out as a heap, which the
 * command then handles like any item. One that ends up where it began settles back by itself.
 */
export const aroundGold: Readonly<Record<string, Wrapper>> = {
  get: withSums("get"),
  drop: withSums("drop"),
  put: withSums("put"),
  give: withSums("give"),
};

/** Gold weighs nothing and fills no slot, so a player is not asked to accept it. */
export function handleGold(on: Listen): void {
  on(Offered, ({ actor, item, receiver }) => {
    if (item.has(Money) && receiver.has(Player)) handOver(actor, item, receiver);
  });
}

function withSums(command: string): Wrapper {
  return ({ actor, args }, next) =>
    next({ args: actor.has(Purse) ? countedOut(actor, command, args) : args });
}

function countedOut(actor: Thing, verb: string, args: string): string {
  const [unclear, coins] = (verb !== "get" && goldOf(actor) > 0 && UNCLEAR.exec(args)) || [];
  if (unclear && !carries(actor, coins ?? "gold"))
    refuse(`${coins ? "You have no coins. " : ""}For money, say how much, as in "5 gold".`);
  const [, before = "", count, noun = "", after = ""] = SUM.exec(args.replace(/\s+/g, " ")) ?? [];
  if (count === undefined) return args;
  const heap =
    verb === "get"
      ? fromHeap(actor, count, after)
      : meansItems(actor, noun, after)
        ? undefined
        : fromPurse(actor, count);
  return heap ? `${before}#${heap.id}${after}` : args;
}

/** "2 gold rings" is no sum, and "2 gold coins" may be items. */
function meansItems(actor: Thing, noun: string, after: string): boolean {
  const next = /^ (?!(?:to|in|into|inside|on) )(\S+)/i.exec(after)?.[1];
  if (noun.toLowerCase() === "gold") return next !== undefined && carries(actor, `gold ${next}`);
  return carries(actor, noun);
}

function carries(actor: Thing, words: string): boolean {
  return findAll(words, carried(actor)).length > 0;
}

function fromPurse(actor: Thing, count: string): Thing {
  const amount = /^all$/i.test(count) ? Math.max(1, goldOf(actor)) : parseCount(count);
  takeGold(actor, amount);
  return createGold(amount, actor);
}

function fromHeap(actor: Thing, count: string, after: string): Thing | undefined {
  const [what, where] = splitAt(`gold${after}`, ["from", "out of", "in"]);
  if (what !== "gold" || /^all$/i.test(count)) return undefined;
  const place = where === undefined ? actor.parent : findOpenHolder(actor, where);
  const inReach = place && (where === undefined ? place.children : contentsInReach(place));
  const heaps = inReach?.filter((thing) => thing.has(Money)) ?? [];
  if (!place || heaps.length === 0) return undefined;
  const amount = parseCount(count);
  const heap = heaps.find((each) => amountIn(each) >= amount) ?? refuse("There is not that much.");
  if (mustLie(heap)) refuse(MUST_LIE);
  if (amountIn(heap) === amount) return heap;
  heap.require(Money).update({ amount: amountIn(heap) - amount });
  if (where === undefined || place.has(Container)) return createGold(amount, place);
  // What is made in a former container is out of reach, but what comes out of a heap there is not.
  const share = createGold(amount, heap);
  share.placeIn(place);
  return share;
}
