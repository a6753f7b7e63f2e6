import { firstWord } from "../../../engine/commands/parser.ts";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { blueprintOf } from "../../../features/blueprint/blueprint.ts";
import { areaKeyOf } from "../editing/ownership.ts";

/**
 * The key of the definition that a builder means, among `keys`. They name it as `TYPE KEY`, or by its
 * key alone. Nothing, `here` and `room` mean this room, and `area` this area.
 */
export function findDefinition(
  actor: Thing,
  typed: string,
  keys: Iterable<string> = blueprintOf(actor.world).definitions.keys(),
): string {
  const area = areaKeyOf(actor);
  const [first, rest] = firstWord(typed);
  const here = /^(here|room)?$/i.test(typed) ? `room:${actor.parent?.origin}` : undefined;
  const meant = here ?? (/^area$/i.test(typed) ? `area:${area}` : undefined);
  const [type, name] = rest === "" ? [undefined, typed] : [first, rest];
  const fitting = [...keys].filter((key) => {
    const parsed = parseKey(key);
    const isNamed = parsed.id === name || parsed.name === name;
    return meant === undefined ? isNamed && (type ?? parsed.type) === parsed.type : key === meant;
  });
  const near = fitting.filter((key) => parseKey(key).area === area);
  const [found, other] = near.length > 0 ? near : fitting;
  if (!found)
    refuse("That names no area, room, kind or trait here. Write it as in: room keep/vault");
  const spelt = (key: string): string => key.replace(":", " ");
  return other ? refuse(`Which do you mean: ${spelt(found)}, or ${spelt(other)}?`) : found;
}
