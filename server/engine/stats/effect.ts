import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { reference } from "../schema/marks.ts";
import type { Message } from "../words/phrase.ts";
import type { Modifier } from "./modifier.ts";

/** How strongly an effect lies on its bearer. */
export interface EffectStrength {
  /** How many castings have piled up. It is 1 unless the effect stacks. */
  readonly stacks: number;
  /** Given by whoever applied it. By default, 1. */
  readonly power: number;
}

/** Something that lies on a Thing for a time. */
export interface Effect {
  /** It is saved, and written in world files, so it must never change. */
  readonly name: string;
  /** Such as "30s". It counts game time, so it stands still while the server is down. */
  readonly duration: string;
  /**
   * What a second casting does. `refresh` starts the time again, and keeps the power. `replace` takes
   * the new power and time, for better or worse. `stack` adds a stack and starts the time again.
   */
  readonly again: "refresh" | "replace" | "ignore" | { readonly stack: number };
  /** It is shown as bad, and in `rpg` a cure ends it. */
  readonly harmful?: boolean;
  /** What it does to its bearer's stats while it lasts. */
  readonly modifiers?: (dose: EffectStrength) => readonly Modifier[];
  /** Something that it does over and over, while its bearer is in the world. */
  readonly pulse?: {
    readonly every: string;
    readonly run: (bearer: Thing, dose: EffectStrength) => void;
  };
  /** What its bearer reads when it takes hold. */
  readonly begins?: string;
  /** What its bearer reads when it ends. */
  readonly ends?: string;
  /** What those who can see its bearer read when it takes hold, and when it ends. */
  readonly othersSee?: {
    readonly begins?: (bearer: Thing) => Message;
    readonly ends?: (bearer: Thing) => Message;
  };
  /** Runs once it has worn off or been ended, to undo what is no modifier. */
  readonly onEnd?: (bearer: Thing) => void;
}

/**
 * Defines something that lies on a Thing for a time. Name the result in a module's `effects`.
 *
 * @example
 * ```ts
 * const stoneskin = defineEffect({
 *   name: "stoneskin",
 *   duration: "2m",
 *   again: "refresh",
 *   modifiers: ({ power }) => [plus(armor, 2 * power)],
 *   begins: "Your skin turns grey and hard.",
 * });
 * ```
 */
export function defineEffect(effect: Effect): Effect {
  return effect;
}

/** The schema of the name of one of the game's effects, as a world file writes it. */
export const effectReference = reference("effect", { inCode: true });

export const Effects = defineService((): ReadonlyMap<string, Effect> => new Map());

/** The game's effect of this name, such as one that an `effectReference` gives. */
export function effectNamed(world: World, name: string): Effect | undefined {
  return world.use(Effects).get(name);
}
