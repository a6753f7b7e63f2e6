import { z } from "zod";
import type { Entry } from "../../../shared/editor/entries.ts";
import { Wanted } from "../../../shared/editor/matching.ts";
import { type Choice, MOST_NAMED } from "../../../shared/editor/searching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import { areaIn, areaOfDefinition, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { areaKeys, blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { mayEdit, requireEditor } from "../../staff/building/editing/ownership.ts";
import { AREA, TEXT } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { areaNameOf } from "./area-name.ts";
import { bestIn } from "./best.ts";
import { inSlices } from "./in-slices.ts";

const MOST_CHOICES = 50;
/** These are named alike from everywhere. */
const KNOWN_EVERYWHERE = ["area", "attribute"];
/** More than the worst that a name can fit. */
const FURTHER = 10;

export const choices: CallOf<"choices"> = {
  ask: z.object({ area: AREA, type: TEXT, text: TEXT, isConcrete: z.boolean().optional() }),
  run(builder, { area, type, text, isConcrete }) {
    requireEditor(builder, area);
    const only = areaIn(text.trim());
    const wanted = new Wanted(text.slice(text.indexOf("/") + 1));
    const near = [area, NO_AREA];
    const isWide = wanted.words.length > 0 || KNOWN_EVERYWHERE.includes(type);
    const far = isWide ? areasWith(builder, type).filter((each) => each !== area) : [];
    const start = `${type}:`;
    const rankOf = (entry: Entry): number | undefined => {
      if (entry.within !== undefined || !entry.key.startsWith(start)) return undefined;
      const rank = isConcrete && entry.isAbstract ? undefined : wanted.rank(entry);
      if (rank === undefined) return undefined;
      const nearness = near.indexOf(areaOfDefinition(entry.key));
      return rank + FURTHER * (nearness < 0 ? near.length : nearness);
    };
    const best = inSlices(builder, "choices", (search) =>
      bestIn(search, only === undefined ? [...near, ...far] : [only], rankOf, MOST_CHOICES + 1),
    );
    const all = best.slice(0, MOST_CHOICES).map((entry) => choiceOf(builder, area, entry));
    // An area's own `cat` hides the game's.
    const isReached = (choice: Choice): boolean =>
      all.find(({ reference }) => reference === choice.reference) === choice;
    return { choices: all.filter(isReached), hasMore: best.length > MOST_CHOICES };
  },
};

export const named: CallOf<"named"> = {
  ask: z.object({ area: AREA, type: TEXT, references: z.array(TEXT).max(MOST_NAMED) }),
  run(builder, { area, type, references }) {
    requireEditor(builder, area);
    const keysOf = (written: string): string[] => [
      `${type}:${area}/${written}`,
      `${type}:${written}`,
    ];
    const keys = new Set(references.flatMap(keysOf));
    const homes = references.flatMap(
      (written) => (type === "area" ? written : areaIn(written)) ?? [area, NO_AREA],
    );
    const rankOf = ({ key, within }: Entry): number | undefined =>
      within === undefined && keys.has(key) ? 0 : undefined;
    const entries = inSlices(builder, "naming", (search) =>
      bestIn(search, [...new Set(homes)], rankOf, keys.size),
    );
    const found = references.flatMap((written) => {
      const [entry] = keysOf(written).flatMap((key) => entries.filter((each) => each.key === key));
      if (!entry) return [];
      const name = (type === "kind" && inheritedName(builder, entry.key)) || entry.name;
      return [[written, choiceOf(builder, area, { ...entry, name })]];
    });
    return { choices: Object.fromEntries(found) };
  },
};

function inheritedName({ world }: Thing, key: string): string | undefined {
  const layers = libraryOf(world).catalog.ancestryOf(parseKey(key).id)?.specs ?? [];
  const { name, colours } = layers.findLast((layer) => layer.name !== undefined) ?? {};
  return name && titleOf(key, { name, colours });
}

/** The builder's own come first. */
function areasWith(builder: Thing, type: string): string[] {
  const { outlines } = blueprintOf(builder.world);
  const all = areaKeys(builder.world).filter((area) => outlines.get(area)?.counts[type]);
  return [...new Set([...all.filter((area) => mayEdit(builder, area)), ...all])];
}

function choiceOf(builder: Thing, from: string, { key, name }: Entry): Choice {
  const { area, id, name: local } = parseKey(key);
  return {
    key,
    reference: area === from ? local : id,
    name,
    from: area && areaNameOf(builder.world, key),
    mayEdit: area !== undefined && mayEdit(builder, area),
  };
}
