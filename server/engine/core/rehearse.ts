import type { World } from "./world.ts";

/**
 * Tries something to learn how it would go, and then takes all of it back, with whatever it said.
 *
 * @example
 * ```ts
 * const couldCarry = rehearse(world, () => thing.moveTo(actor) === undefined);
 * ```
 */
export function rehearse<Outcome>(world: World, deed: () => Outcome): Outcome {
  let outcome: Outcome | undefined;
  const curtain = new Error();
  try {
    world.journal.atomically(() => {
      outcome = deed();
      throw curtain;
    });
  } catch (error) {
    if (error !== curtain) throw error;
  }
  return outcome as Outcome;
}
