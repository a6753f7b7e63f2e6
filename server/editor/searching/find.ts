import { z } from "zod";
import { type Entry, rankOf } from "../../../shared/editor/entries.ts";
import { Wanted } from "../../../shared/editor/matching.ts";
import { passageIn } from "../../../shared/editor/passages.ts";
import type { Find, Finds } from "../../../shared/editor/searching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import { areaOfDefinition, NO_AREA } from "../../engine/compiler/definitions.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { areaKeys } from "../../features/blueprint/current-blueprint.ts";
import { mayEdit } from "../../staff/building/editing/ownership.ts";
import type { Search } from "../../staff/building/search/search.ts";
import { AREA, TEXT } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { areaNameOf } from "./area-name.ts";
import { bestIn } from "./best.ts";
import { latestInSlices } from "./in-slices.ts";

const MOST_FINDS = 30;
/** More than the worst that a name can fit. */
const NOT_THEIRS = 10;
const QUESTION = z.object({ text: TEXT, except: AREA.optional() });

type Found = Omit<Find, "from" | "mayEdit">;

export const findNames: CallOf<"findNames"> = {
  ask: QUESTION,
  run(builder, { text, except }) {
    const areas = [...areaKeys(builder.world), NO_AREA].filter((area) => area !== except);
    const own = new Set(areas.filter((area) => isTheirs(builder, area)));
    // `mill/coin` is looked for in that area alone.
    const only = areas.find((area) => area !== NO_AREA && text.trim().startsWith(`${area}/`));
    const wanted = new Wanted(only ? text.slice(text.indexOf("/") + 1) : text);
    if (!only && wanted.words.length === 0) return shown(builder, []);
    const rank = (entry: Entry): number | undefined => {
      const fit = rankOf(entry, wanted);
      return fit === undefined || own.has(areaOfDefinition(entry.key)) ? fit : fit + NOT_THEIRS;
    };
    const best = latestInSlices(builder, "search of names", (search) =>
      bestIn(search, only ? [only] : areas, rank, MOST_FINDS + 1),
    );
    return shown(builder, best);
  },
};

export const findText: CallOf<"findText"> = {
  ask: QUESTION,
  run(builder, { text, except }) {
    const wanted = new Wanted(text);
    const own = areaKeys(builder.world).filter((area) => area !== except && mayEdit(builder, area));
    if (wanted.words.length === 0 || own.length === 0) return shown(builder, []);
    const found = latestInSlices(builder, "search of text", (search) =>
      search.gatherByArea(own, (area) => passagesIn(search, area, wanted), MOST_FINDS + 1),
    );
    // A right may have been taken away meanwhile.
    return shown(
      builder,
      found.filter(({ key }) => own.includes(areaOfDefinition(key))),
    );
  },
};

async function passagesIn(search: Search, area: string, wanted: Wanted): Promise<Found[]> {
  const { blueprint } = await search.snapshot();
  const definitions = await search.turn(() => [...blueprint.definitionsIn(area)]);
  return search.gather(
    definitions,
    ([key, value]) => {
      const passage = passageIn(value, wanted);
      return passage ? [{ key, name: titleOf(key, value), ...passage }] : [];
    },
    MOST_FINDS + 1,
  );
}

function shown(builder: Thing, found: readonly Found[]): Finds {
  const finds = found.slice(0, MOST_FINDS).map(({ key, path, name, within, snippet }): Find => {
    const from = areaNameOf(builder.world, key) || undefined;
    return isTheirs(builder, areaOfDefinition(key))
      ? { key, path, name, within, snippet, from, mayEdit: true }
      : { key, path: [], name, within, from, mayEdit: false };
  });
  return { finds, hasMore: found.length > MOST_FINDS };
}

function isTheirs(builder: Thing, area: string): boolean {
  return area !== NO_AREA && mayEdit(builder, area);
}
