import type { World } from "../../engine/core/world.ts";
import type { Module } from "../../engine/modules/module.ts";
import type { Effect } from "../../engine/stats/effect.ts";
import type { Stat } from "../../engine/stats/stat.ts";
import { fieldText, keyedFields } from "../../engine/text/own-texts.ts";

/**
 * What players are told that a stat is called: its name, unless the game rewords `stat.NAME.name`.
 *
 * @example
 * ```ts
 * const showStat = (stat: Stat): void => actor.tell(`${statLabel(world, stat)}: ${statOf(actor, stat)}`);
 * ```
 */
export function statLabel(world: World, { name }: Stat): string {
  return fieldText(world, "stat", name, "name", name);
}

/**
 * What players are told that an effect is called: its name, unless the game rewords `effect.NAME.name`.
 *
 * @example
 * ```ts
 * for (const { effect } of effectsOn(actor)) actor.tell(effectLabel(world, effect));
 * ```
 */
export function effectLabel(world: World, { name }: Effect): string {
  return fieldText(world, "effect", name, "name", name);
}

/** All that players read of stats and effects, by key. */
export function statAndEffectTexts(modules: readonly Module[]): [string, string][] {
  return modules.flatMap(({ stats = [], effects = [] }) => [
    ...stats.flatMap(({ name, summary }) => keyedFields("stat", name, { name, summary })),
    ...effects.flatMap(({ name, begins, ends }) =>
      keyedFields("effect", name, { name, begins, ends }),
    ),
  ]);
}
