import {
  act,
  applyEffect,
  type Command,
  capitalized,
  carried,
  chainOf,
  defineBehavior,
  defineCommand,
  defineEvent,
  defineRequest,
  defineSentences,
  effectNamed,
  effectReference,
  effectsOn,
  endEffect,
  findOne,
  link,
  needsArgs,
  type PayloadOf,
  prose,
  refuse,
  statLabel,
  statOf,
  statReference,
  type Thing,
  tellReason,
  the,
  Used,
  wouldAddEffect,
  z,
} from "hearthwild";
import { leftInPool, Pools, restorePool } from "../body/pools.ts";
import { dice, roll } from "../dice/dice.ts";

export const consumeSays = defineSentences("rpg.consume", {
  eatWhat: "Eat what?",
  drinkWhat: "Drink what?",
  cannotEat: "You can't eat {item}.",
  cannotDrink: "You can't drink {item}.",
  youEat: "You eat {item}.",
  youDrink: "You drink {item}.",
  youUse: "You use {item}.",
  uses: "{actor} uses {item}.",
  toBeUsed: "{item} is not for swallowing. Try to {use} instead.",
  useIt: "use it",
  eats: "{actor} eats {item}.",
  drinks: "{actor} drinks {item}.",
  noNeed: "{item} would do nothing for you just now, so you keep it.",
  regain: "You regain {amount} {pool}.",
});

const TELLINGS = {
  eat: ["youEat", "eats"],
  drink: ["youDrink", "drinks"],
  use: ["youUse", "uses"],
} as const;

/**
 * Someone is about to eat, drink or use up an item. Asks the item and then the actor. A potion is
 * `quaff`ed. What a listener did before it cancelled stands, and an empty reason is not told.
 */
export const Consuming = defineRequest<{
  readonly actor: Thing;
  readonly item: Thing;
  readonly verb: "eat" | "drink" | "quaff" | "use";
}>("consuming");

/** Tells a `Consumable` and then the actor that it has been had. It lasts out the turn. */
export const Consumed = defineEvent<{ readonly actor: Thing; readonly item: Thing }>("consumed");

/** Asks `Consuming`. If it is false, the actor has been told why, or the item is gone. */
export function mayConsume(
  actor: Thing,
  item: Thing,
  verb: PayloadOf<typeof Consuming>["verb"],
): boolean {
  const refusal = actor.world.events.request(Consuming, { actor, item, verb }, [item, actor]);
  tellReason(actor, refusal);
  return refusal === undefined && item.exists && actor.exists;
}

/** Its Thing can be eaten, drunk or used once, to restore pools, give an effect or cure. */
export const Consumable = defineBehavior({
  name: "consumable",
  wholeOnly: true,
  summary: "Can be eaten, drunk or used, once",
  state: {
    verb: z
      .enum(["eat", "drink", "use"])
      .default("eat")
      .describe("`use` is for a salve or the like"),
    restores: z
      .record(statReference, dice)
      .default({})
      .describe("Dice for each pool, such as health"),
    effect: effectReference.optional().describe("An effect that it gives"),
    cures: z.boolean().default(false).describe("It ends harmful effects"),
    text: z.string().optional().describe("What it is like"),
    anytime: z.boolean().default(false).describe("It can be had even when it would do no good"),
  },
  listen(on) {
    on(Used, ({ thing, state }, { actor, item, target, handled }) => {
      if (item !== thing || target || item.parent !== actor) return;
      if (wouldBeWasted(actor, item)) refuse(consumeSays.noNeed({ item: the(item) }));
      const verb = state.verb === "drink" && item.is("potion") ? "quaff" : state.verb;
      if (mayConsume(actor, item, verb)) consume(actor, item);
      handled();
    });
  },
});

export const consumeCommands: readonly Command[] = (["eat", "drink"] as const).map((verb) =>
  defineCommand({
    name: verb,
    aliases: verb === "drink" ? ["quaff"] : [],
    usage: `${verb} THING`,
    topic: "things",
    // Otherwise "dr" would no longer be short for "drop".
    exact: true,
    help: `${capitalized(verb)}s something that you carry, even in a fight.`,
    guards: [needsArgs(consumeSays[`${verb}What`]())],
    run({ world, actor, args }) {
      const item = findOne(args, {
        ...carried(actor),
        canActOn: (thing) => thing.has(Consumable),
        prefer: [(thing) => thing.find(Consumable)?.state.verb === verb],
        isFinal: true,
      });
      const { state } = item.require(
        Consumable,
        consumeSays[verb === "eat" ? "cannotEat" : "cannotDrink"]({ item: the(item) }),
      );
      if (state.verb === "use") {
        const use = link(`use #${item.id}`, consumeSays.useIt());
        refuse(consumeSays.toBeUsed({ item: the(item), use }));
      }
      world.events.publish(Used, { actor, item, handled: () => undefined }, [item, actor]);
    },
  }),
);

/** Never so of what is only for the taste, or has a `used` chain, which may do anything. */
function wouldBeWasted(actor: Thing, item: Thing): boolean {
  const { world } = actor;
  const { restores, effect, cures, anytime } = item.require(Consumable).state;
  if (anytime || chainOf(item, "used").length > 0) return false;
  const pools = world.use(Pools).filter(({ name }) => restores[name] !== undefined);
  const given = effect === undefined ? undefined : effectNamed(world, effect);
  const helps = pools.map((pool) => leftInPool(actor, pool) < statOf(actor, pool));
  if (cures) helps.push(effectsOn(actor).some((active) => active.effect.harmful));
  if (given) helps.push(wouldAddEffect(actor, given));
  return helps.length > 0 && !helps.includes(true);
}

function consume(actor: Thing, item: Thing): void {
  const { world } = actor;
  const { verb, restores, effect, cures, text: taste } = item.require(Consumable).state;
  const [own, others] = TELLINGS[verb];
  act(actor, consumeSays[own]({ item }), consumeSays[others]({ actor, item }));
  if (taste) actor.tell(prose(taste.trim()));
  for (const pool of world.use(Pools)) {
    const gain = restorePool(actor, pool, roll(world.random, restores[pool.name] ?? 0));
    if (gain > 0) actor.tell(consumeSays.regain({ amount: gain, pool: statLabel(world, pool) }));
  }
  for (const active of cures ? effectsOn(actor) : [])
    if (active.effect.harmful) endEffect(actor, active.effect);
  const given = effect === undefined ? undefined : effectNamed(world, effect);
  if (given) applyEffect(actor, given);
  // It lasts out the turn, so that its `used` chain can run.
  world.beforeTurnEnds(item, useUp);
  world.events.publish(Consumed, { actor, item }, [item, actor]);
}

function useUp(item: Thing): void {
  for (const inside of item.children) inside.placeIn(item.parent ?? item);
  item.destroy();
}
