import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA } from "../../engine/compiler/definitions.ts";
import type { KnownDefinitions } from "../../engine/compiler/references.ts";
import type { Outlines } from "./outlines.ts";

/** A suggestion is looked for among about so many definitions, so that a slip costs little in a large world. */
const MOST_SEARCHED = 5000;

/** The definitions of a blueprint, with those of the game's code, as the compiler looks them up. */
export function knownTo(
  outlines: Outlines,
  definitionsIn: (area: string) => Definitions,
): KnownDefinitions {
  const inCode = (): string[] => [...definitionsIn(NO_AREA).keys()];
  return {
    get: (key) => definitionsIn(areaOfDefinition(key)).get(key),
    hasAny: (type) =>
      outlines.count(type) > 0 || inCode().some((key) => key.startsWith(`${type}:`)),
    keysNear(nearest) {
      const areas = new Set(nearest.filter((area) => area !== undefined));
      let budget = areas.size > 0 ? MOST_SEARCHED : 0;
      for (const area of [
        ...outlines.around(nearest[0] ?? NO_AREA).sort(),
        ...[...outlines.all.keys()].sort(),
      ]) {
        if (areas.has(area)) continue;
        budget -= outlines.sizeOf([area]);
        if (budget < 0) break;
        areas.add(area);
      }
      return [...[...areas].flatMap((area) => [...definitionsIn(area).keys()]), ...inCode()];
    },
  };
}
