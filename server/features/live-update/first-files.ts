import type { Definitions } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { roomsAmong } from "../blueprint/as-written.ts";
import { Counters } from "../blueprint/counters.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import type { PackedArea } from "../blueprint/file-layer.ts";
import { PackedAreas, packArea } from "../blueprint/file-layer.ts";
import type { Outline } from "../blueprint/outline.ts";
import type { Ranges } from "../blueprint/ranges.ts";
import { holderOf, linesOf, withInnerLines } from "../placements/lines.ts";
import { SERIALS_GIVEN } from "../placements/serials.ts";
import { codeDefinitions, replaceCodeLayer } from "../renames/code-layer.ts";
import type { Applied } from "./apply-files.ts";
import { allCanonical } from "./canonical.ts";
import { describeNewWorld } from "./report.ts";

/** One area of a new world, ready to be stored. */
interface Prepared {
  readonly record: PackedArea;
  readonly outline: Outline;
}

/**
 * The files of a new world, on their way into storage. There is nothing to merge them with, so each area is
 * packed by itself, and none has to stay in memory.
 */
export class FirstFiles {
  readonly #world: World;
  readonly #areas = new Map<string, Prepared>();
  #serials = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /** `outline` is the one that checking the files has given the area. */
  add(area: string, written: Definitions, outline: Outline): void {
    const first = this.#serials + 1;
    const definitions = allCanonical(blueprintOf(this.#world).compiler.types, written);
    for (const [id, room] of roomsAmong(definitions)) {
      if (!room.contents) continue;
      const lines = linesOf(`room:${id}`, room);
      for (const line of withInnerLines(lines))
        [line.serial, line.twin] = [(++this.#serials).toString(36), undefined];
      definitions.set(`room:${id}`, { ...room, ...holderOf(lines) } as JsonObject);
    }
    const serials: Ranges = first <= this.#serials ? [[first, this.#serials]] : [];
    this.#areas.set(area, { record: packArea(definitions), outline: { ...outline, serials } });
  }

  /** Stores all the areas, and makes the universe that is to hold them. */
  store(): Applied {
    const world = this.#world;
    const blueprint = blueprintOf(world);
    for (const [area, { record, outline }] of this.#areas) {
      world.records(PackedAreas).set(area, record);
      blueprint.outlines.set(area, outline);
    }
    blueprint.renewLibrary();
    world.records(Counters).set(SERIALS_GIVEN, this.#serials);
    replaceCodeLayer(world, codeDefinitions(world));
    makeUniverse(world);
    return { changedDefinitions: 0, changes: describeNewWorld(blueprint), warnings: [] };
  }
}

export function makeUniverse(world: World): void {
  const { template } = libraryOf(world).resolve("universe");
  world.things.add({ id: world.things.universeId, template, parent: undefined });
}
