import {
  carried,
  contentsInReach,
  defineCommand,
  findAll,
  findOpenHolder,
  handOver,
  type Listen,
  languageOf,
  Offered,
  Player,
  parseCount,
  refuse,
  seesAsItIs,
  smallWords,
  splitAt,
  type Thing,
  type Wrapper,
} from "hearthwild";
import { amountIn, createGold, Money, mustLie } from "./gold-heap.ts";
import { goldSays } from "./gold-sentences.ts";
import { GoldWords, sumIn } from "./gold-words.ts";
import { goldOf, Purse, takeGold } from "./purse.ts";

export const gold = defineCommand({
  name: "gold",
  aliases: ["money", "purse"],
  topic: "trading",
  quiet: true,
  help: "Counts your gold. You can `give 5 gold to SOMEONE`, `drop 5 gold` or `put 5 gold in CONTAINER`.",
  run: ({ actor }) => actor.tell(goldSays.youHave({ gold: goldOf(actor) })),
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
  const { unclear } = actor.world.use(GoldWords);
  const [, bare, coins] = (verb !== "get" && goldOf(actor) > 0 && unclear.exec(args)) || [];
  const vague = bare ?? coins;
  if (vague && !carries(actor, vague)) refuse(coins ? goldSays.noCoins() : goldSays.howMuch());
  const sum = sumIn(actor.world, args.replace(/\s+/g, " "));
  if (!sum) return args;
  const { before, count, noun, after } = sum;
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
  const words = actor.world.use(GoldWords);
  const next = words.next.exec(after)?.[1];
  if (words.gold.test(noun)) return next !== undefined && carries(actor, `${noun} ${next}`);
  return carries(actor, noun);
}

function carries(actor: Thing, words: string): boolean {
  return findAll(words, carried(actor)).length > 0;
}

function fromPurse(actor: Thing, count: string): Thing {
  const amount = count === "all" ? Math.max(1, goldOf(actor)) : parseCount(count);
  takeGold(actor, amount);
  return createGold(amount, actor);
}

function fromHeap(actor: Thing, count: string, after: string): Thing | undefined {
  const from = smallWords(languageOf(actor.world), "from", "out of", "in");
  const [what, where] = splitAt(`gold${after}`, from);
  if (what.replace(actor.world.use(GoldWords).more, "") !== "gold" || count === "all")
    return undefined;
  const inReach =
    where === undefined ? actor.parent?.children : contentsInReach(findOpenHolder(actor, where));
  const heaps = inReach?.filter((thing) => thing.has(Money) && seesAsItIs(actor, thing)) ?? [];
  const place = heaps[0]?.parent;
  if (!place) return undefined;
  const amount = parseCount(count);
  const heap = heaps.find((each) => amountIn(each) >= amount) ?? refuse(goldSays.notThatMuch());
  if (mustLie(heap)) refuse(goldSays.mustLie());
  if (amountIn(heap) === amount) return heap;
  heap.require(Money).update({ amount: amountIn(heap) - amount });
  if (where === undefined) return createGold(amount, place);
  // What comes out of a heap lies where that does, even in a drawer or a former container.
  const share = createGold(amount, heap);
  share.placeIn(place);
  return share;
}
