import { defineBehavior, type Thing, z } from "hearthwild";

/** By deed, the tick from which it may be done again. */
export const Cooldowns = defineBehavior({
  name: "cooldowns",
  internal: true,
  state: { until: z.record(z.string(), z.int()).default({}) },
});

/** How long a cooldown has left, or 0 if none of this name is running. */
export function ticksUntilReady(thing: Thing, deed: string): number {
  return Math.max(0, (thing.find(Cooldowns)?.state.until[deed] ?? 0) - thing.world.tick);
}

/**
 * Starts a saved countdown under any name, which `ticksUntilReady` reads.
 *
 * @example
 * ```ts
 * if (ticksUntilReady(actor, "kick") > 0) refuse("You are still off balance.");
 * startCooldown(actor, "kick", 3 * ROUND_TICKS);
 * ```
 */
export function startCooldown(thing: Thing, deed: string, ticks: number): void {
  const now = thing.world.tick;
  const cooldowns = thing.find(Cooldowns) ?? thing.attach(Cooldowns, {});
  const running = Object.entries(cooldowns.state.until).filter(([, until]) => until > now);
  cooldowns.update({ until: { ...Object.fromEntries(running), [deed]: now + ticks } });
}
