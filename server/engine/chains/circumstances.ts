import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import { reference } from "../schema/marks.ts";

/** Says whether something is so where a Thing is, such as that it rains. It must change nothing. */
export type Circumstance = (thing: Thing) => boolean;

export const Circumstances = defineService((): ReadonlyMap<string, Circumstance> => new Map());

export const circumstanceReference = reference("circumstance", { inCode: true });

/**
 * Does a circumstance hold where a Thing is? One that no module of the game defines never does.
 *
 * @example
 * ```ts
 * if (isSo("night", room)) refuse("The ferry does not run after dark.");
 * ```
 */
export function isSo(circumstance: string, thing: Thing): boolean {
  return thing.world.use(Circumstances).get(circumstance)?.(thing) ?? false;
}
