import {
  type Behavior,
  defineBehavior,
  defineEvent,
  defineService,
  EffectsChanged,
  type Stat,
  statNamed,
  statOf,
  type Thing,
  z,
} from "hearthwild";
import { isProtected } from "./combatant.ts";
import { isFighting } from "./fighting.ts";
import { Resting, restSays, standUp } from "./resting.ts";
import { health, recovery } from "./stats.ts";

/** The stats that are used up and come back. The stat's value is the size of the pool. */
export const Pools = defineService((): readonly Stat[] => [health]);

// Not for players: the name of an event.
export const PoolChanged = defineEvent<{ readonly thing: Thing }>("pool changed");

const RECOVERY_TICKS = 3;
const SHARE_RECOVERED = { standing: 0.03, resting: 0.15 };

/**
 * What is missing from each pool, so a pool follows its stat up and down. It is there only while
 * something is missing, and so whoever is whole costs no work and no writes.
 */
export const Spent = defineBehavior({
  name: "spent",
  internal: true,
  state: { amounts: z.record(z.string(), z.number().positive()) },
  created: awaitRecovery,
  // One who regains nothing has no timer, which would keep them in memory for ever. These start it again.
  tick: awaitRecovery,
  listen(on) {
    on(EffectsChanged, awaitRecovery);
  },
  timers: {
    recover(self) {
      const { thing, world, state } = self;
      if (isFighting(thing)) return;
      const share = SHARE_RECOVERED[thing.has(Resting) ? "resting" : "standing"];
      const rate = (share * statOf(thing, recovery)) / 100;
      for (const name of Object.keys(state.amounts)) {
        const pool = statNamed(world, name);
        if (pool) restorePool(thing, pool, Math.ceil(statOf(thing, pool) * rate));
      }
      if (self.isAttached && self.state !== state) awaitRecovery(self);
      if (isWhole(thing)) standUp(thing, restSays.rested());
    },
  },
});

function awaitRecovery(spent: Behavior): void {
  if (spent.ticksUntil("recover") === undefined) spent.schedule("recover", RECOVERY_TICKS);
}

/**
 * How much of a pool is left. It is never below the stat's `min`, so taking off a ring cannot kill.
 *
 * @example
 * ```ts
 * actor.tell(`Health: ${leftInPool(actor, health)} of ${statOf(actor, health)}.`);
 * ```
 */
export function leftInPool(thing: Thing, pool: Stat): number {
  const missing = thing.find(Spent)?.state.amounts[pool.name] ?? 0;
  return Math.max(pool.min ?? 0, statOf(thing, pool) - missing);
}

export function isWhole(thing: Thing): boolean {
  return !thing.has(Spent);
}

/**
 * Takes what there is from a pool, down to the stat's `min`. For harm that may kill, call `hurt`.
 *
 * @example
 * ```ts
 * drainPool(actor, health, 2);
 * ```
 */
export function drainPool(thing: Thing, pool: Stat, amount: number): void {
  if (pool.name === health.name && isProtected(thing)) return;
  fillTo(thing, pool, leftInPool(thing, pool) - amount);
}

/**
 * Gives back to a pool, up to its size.
 * @returns how much of it there was room for.
 *
 * @example
 * ```ts
 * actor.tell(`You regain ${restorePool(actor, health, 10)} health.`);
 * ```
 */
export function restorePool(thing: Thing, pool: Stat, amount: number): number {
  const before = leftInPool(thing, pool);
  fillTo(thing, pool, before + amount);
  return leftInPool(thing, pool) - before;
}

/** Fills each of its pools. */
export function restorePools(thing: Thing): void {
  for (const pool of thing.world.use(Pools)) restorePool(thing, pool, Infinity);
}

function fillTo(thing: Thing, pool: Stat, amount: number): void {
  const missing = statOf(thing, pool) - Math.max(pool.min ?? 0, amount);
  const spent = thing.find(Spent);
  const { [pool.name]: _before, ...others } = spent?.state.amounts ?? {};
  const amounts = missing > 0 ? { ...others, [pool.name]: missing } : others;
  const isFull = Object.keys(amounts).length === 0;
  if (spent && isFull) thing.detach(spent);
  else if (spent) spent.update({ amounts });
  else if (!isFull) thing.attach(Spent, { amounts });
  thing.publish(PoolChanged, { thing });
}
