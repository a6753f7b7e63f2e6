import { firstWord } from "../../../engine/commands/parser.ts";
import { areaIn, NO_AREA, parseKey } from "../../../engine/compiler/definitions.ts";
import { ownValue } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { Blueprint } from "../../../features/blueprint/blueprint.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { areaKeyOf } from "../editing/ownership.ts";
import { searched } from "../search/search.ts";

/**
 * The key of the definition that a builder means. `more` are further keys to choose from. They name it as `TYPE KEY`, or by its
 * key alone. Nothing, `here` and `room` mean this room, and `area` this area. A bare key that is not at hand is searched for in every area.
 */
export function findDefinition(actor: Thing, typed: string, more: readonly string[] = []): string {
  const area = areaKeyOf(actor);
  const [first, rest] = firstWord(typed);
  const here = /^(here|room)?$/i.test(typed) ? `room:${actor.parent?.origin}` : undefined;
  const meant = here ?? (/^area$/i.test(typed) ? `area:${area}` : undefined);
  const [type, name] = rest === "" ? [undefined, typed] : [first, rest];
  const fits = (key: string): boolean => {
    const parsed = parseKey(key);
    const isNamed = parsed.id === name || parsed.name === name;
    return meant === undefined ? isNamed && (type ?? parsed.type) === parsed.type : key === meant;
  };
  const fittingIn = (blueprint: Blueprint, each: string): string[] =>
    [...blueprint.definitionsIn(each).keys()].filter(
      (key) => key.endsWith(meant ?? name) && fits(key),
    );
  const named = type === "area" ? name : areaIn(name);
  const areas = [area, named ?? area].filter((each) => each !== NO_AREA);
  const inAreas = areas.flatMap((each) => fittingIn(blueprintOf(actor.world), each));
  const atHand = [...new Set([...more.filter(fits), ...inAreas])];
  const near = atHand.filter((key) => parseKey(key).area === area);
  const farOff = (): string[] =>
    searched(actor, `definition ${typed}`, async (search) => {
      const { blueprint, areas: all } = await search.snapshot();
      const mayHave = (each: string): boolean =>
        type === undefined || ownValue(blueprint.outlines.get(each)?.counts, type) !== undefined;
      // A second is enough to show that the key is ambiguous.
      return search.gatherByArea(
        all.filter(mayHave),
        (each) => search.turn(() => fittingIn(blueprint, each)),
        2,
      );
    });
  const isSettled = atHand.length > 0 || meant !== undefined || named !== undefined;
  const [found, other] = near.length > 0 ? near : isSettled ? atHand : farOff();
  if (!found)
    refuse("That names no area, room, kind or trait here. Write it as in: room keep/vault");
  const spelt = (key: string): string => key.replace(":", " ");
  return other ? refuse(`Which do you mean: ${spelt(found)}, or ${spelt(other)}?`) : found;
}
