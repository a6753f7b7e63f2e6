import { whyNotFromParts } from "../chains/handler.ts";
import { suitsParts, whyNotOnParts } from "../core/part-behaviors.ts";
import type { Config } from "./config.ts";
import type { KindRules } from "./rules.ts";
import type { ThingOptions } from "./specs.ts";

/**
 * A part's config, without what only a whole Thing can have. A part may inherit such things, as a
 * figurehead that `is` a wolf does, but those that are `written` on the part itself are faults.
 */
export function fitForPart(
  { behaviors, handlers }: KindRules,
  config: Config,
  written: ThingOptions,
  faults: string[],
): Config {
  const suits = (name: string): boolean => {
    const type = behaviors.get(name);
    return !type || suitsParts(type);
  };
  const wholeOnlyIn = (binding: Config["events"][number]): string[] =>
    [binding, ...(binding.also ?? [])].flatMap(({ call }) =>
      handlers.get(call)?.wholeOnly ? call : [],
    );
  const canHold = config.behaviors.container !== undefined;

  for (const [name, fields] of Object.entries(written.behaviors ?? {}))
    if (fields && !suits(name)) faults.push(whyNotOnParts(name));
  faults.push(...(written.events ?? []).flatMap(wholeOnlyIn).map(whyNotFromParts));
  if (written.contents?.length && !canHold)
    faults.push(
      `The part "${config.name}" has \`contents\`, but holds nothing. Give it the behavior "container".`,
    );
  return {
    ...config,
    behaviors: Object.fromEntries(Object.entries(config.behaviors).filter(([name]) => suits(name))),
    events: config.events.filter((binding) => wholeOnlyIn(binding).length === 0),
    contents: canHold ? config.contents : [],
  };
}
