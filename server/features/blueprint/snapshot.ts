import { Vocabulary } from "../../engine/compiler/compiler.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import { inBatches } from "../../engine/core/batches.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { Turns } from "../../engine/core/not-loaded.ts";
import type { World } from "../../engine/core/world.ts";
import { Blueprint } from "./blueprint.ts";
import { areaKeys, blueprintOf } from "./current-blueprint.ts";
import { fileLayerOf, PackedAreas } from "./file-layer.ts";
import { EditLayer, FormerFiles, Retired } from "./layers.ts";

const OUTLINES_PER_TURN = 100;

/**
 * The authored world as it was at one moment, for work that goes through all of it while building goes on.
 * It has a blueprint of its own, so that it neither fills nor empties the one that play uses.
 * Read it in turns, and `release` each area when done with it.
 */
export class Snapshot {
  readonly blueprint: Blueprint;
  /** The key of every authored area, in order. */
  readonly areas: readonly string[];
  readonly #world: World;
  readonly #filed: (area: string) => Definitions;
  /** By area. There is no value for what was removed, or waits. */
  readonly #edits: ReadonlyMap<string, (readonly [key: string, value: JsonObject | undefined])[]>;
  /** The areas whose records it may have brought into memory. */
  readonly #fetched = new Set<string>();

  static async take(world: World, { turn }: Pick<Turns, "turn">): Promise<Snapshot> {
    const [snapshot, outlines] = await turn(
      () => [new Snapshot(world), [...blueprintOf(world).outlines.all]] as const,
    );
    const { blueprint } = snapshot;
    for (const some of inBatches(outlines, OUTLINES_PER_TURN))
      await turn(() => {
        blueprint.journal.atomically(() => {
          for (const [area, outline] of some) blueprint.outlines.set(area, outline);
        });
      });
    return snapshot;
  }

  private constructor(world: World) {
    const retired = world.records(Retired).entries();
    const holds = (key: string): boolean =>
      blueprintOf(world).has(`area:${areaOfDefinition(key)}`) &&
      world.records(FormerFiles).get(key) === undefined;
    const edits = [...world.records(EditLayer).entries()].map(
      ([key, value]) => [key, value && holds(key) ? value : undefined] as const,
    );
    this.#world = world;
    this.#edits = groupBy(edits, ([key]) => areaOfDefinition(key));
    this.#filed = fileLayerOf(world).asItIsNow();
    this.areas = areaKeys(world);
    this.blueprint = new Blueprint(world.use(Vocabulary), world.limits, {
      definitionsIn: (area) => this.#authoredIn(area),
      retired: (key) => retired.get(key),
    });
  }

  /** Those in which builders have changed anything, even if that removed them. */
  get editedAreas(): string[] {
    return [...this.#edits.keys()];
  }

  /** The keys of the definitions that an area has as builders left them, and not as the files did. */
  editedIn(area: string): string[] {
    return (this.#edits.get(area) ?? []).flatMap(([key, value]) => (value ? key : []));
  }

  /** As the world files gave it. */
  filedIn(area: string): Definitions {
    this.#fetched.add(area);
    return this.#filed(area);
  }

  /** Keeps memory within bounds, apart from the `spared` area. Call it between turns. */
  release(area: string, spared?: string): void {
    const { open } = blueprintOf(this.#world);
    this.blueprint.release(area, spared);
    for (const each of [area, ...this.#fetched])
      if (!open.has(each)) this.#world.records(PackedAreas).forget(each);
    this.#fetched.clear();
  }

  #authoredIn(area: string): Definitions {
    const [filed, edits] = [this.filedIn(area), this.#edits.get(area)];
    if (!edits) return filed;
    const authored = new Map(filed);
    for (const [key, value] of edits) {
      if (value) authored.set(key, value);
      else authored.delete(key);
    }
    return authored;
  }
}
