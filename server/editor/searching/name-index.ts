import { type Entry, entriesOf } from "../../../shared/editor/entries.ts";
import type { Value } from "../../../shared/editor/values.ts";
import { NO_AREA } from "../../engine/compiler/definitions.ts";
import { defineService } from "../../engine/core/service.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import type { Search } from "../../staff/building/search/search.ts";

const FORGET_AFTER_MS = 10 * 60_000;

/** The names in each area that has been searched, so that the next keystroke need read none. */
class NameIndex {
  /** By the area's outline, which any edit replaces. */
  #lists = new WeakMap<object, readonly Entry[]>();
  #timer: NodeJS.Timeout | undefined;

  /** All is forgotten once nobody has asked for a while. */
  use(): WeakMap<object, readonly Entry[]> {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#lists = new WeakMap()), FORGET_AFTER_MS).unref();
    return this.#lists;
  }
}

const Index = defineService(() => new NameIndex());

/** What goes by a name in some areas, in their order. `NO_AREA` is the game's code. It leaves none of them loaded. */
export async function entriesIn(
  search: Search,
  areas: readonly string[],
): Promise<(readonly Entry[])[]> {
  const lists = search.world.use(Index).use();
  const known = await search.turn(() => {
    const { outlines, rules } = blueprintOf(search.world);
    return areas.map((area) => {
      const version = area === NO_AREA ? rules : outlines.get(area);
      return version ? lists.get(version) : [];
    });
  });
  const read = new Map<string, readonly Entry[]>();
  await search.gatherByArea(
    areas.filter((_, index) => !known[index]),
    async (area) => {
      const { blueprint } = await search.snapshot();
      const version = area === NO_AREA ? blueprint.rules : blueprint.outlines.get(area);
      if (!version) return [];
      const definitions = await search.turn(
        () => blueprint.definitionsIn(area) as ReadonlyMap<string, Value>,
      );
      const entries = await search.gather([...definitions.keys()], (key) =>
        entriesOf(key, definitions),
      );
      lists.set(version, entries);
      read.set(area, entries);
      return [];
    },
  );
  return areas.map((area, index) => known[index] ?? read.get(area) ?? []);
}
