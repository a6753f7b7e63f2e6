import { areaIn, type Problem, spotOfKey } from "../../engine/compiler/definitions.ts";
import type { BehaviorType, FieldSchemas, StateOf } from "../../engine/core/behavior-type.ts";
import { Attributes } from "../../engine/kinds/value-groups.ts";
import type { Authored, AuthoredWorld } from "../../engine/schema/authored-world.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { BiomeTable } from "../frontier/biomes.ts";

/** Shows the whole world to each module's `check`. They only warn, so that a world which opened once still does. */
export class ModuleChecks implements AuthoredWorld {
  readonly #blueprint: Blueprint;
  readonly #terrains = new Set<string>();
  readonly #warnings: Problem[] = [];

  constructor(blueprint: Blueprint) {
    this.#blueprint = blueprint;
  }

  /** Notes what would otherwise take a second reading of every room. */
  addArea(area: string): void {
    for (const id of this.#blueprint.roomsIn(area)) {
      const terrain = this.#blueprint.plansOf(id)[0]?.template.values[Attributes.name]?.terrain;
      if (typeof terrain === "string") this.#terrains.add(terrain);
    }
  }

  warnings(): Problem[] {
    const { library, rules } = this.#blueprint;
    for (const { terrain } of new BiomeTable(library).all) this.#terrains.add(terrain);
    for (const check of rules.checks) check(this);
    return this.#warnings;
  }

  entries<Value>(type: DefinitionType<Value>): Authored<Value>[] {
    // The game may have taken the section over.
    if (this.#blueprint.rules.definitionTypes.get(type.name) !== type) return [];
    return this.shownOf(type)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, value]) => this.#authored(type.name, key, value));
  }

  placed<S extends FieldSchemas>(wanted: BehaviorType<S>): Authored<StateOf<S>>[] {
    const blueprint = this.#blueprint;
    return blueprint.outlines.about(`authored with ${wanted.name}`).flatMap(([area]) => {
      const found = this.placedIn(area, wanted);
      blueprint.release(area);
      return found;
    });
  }

  needTerrains(entry: Authored<unknown>, field: string, terrains: readonly string[]): void {
    const known = [...this.#terrains].sort();
    for (const terrain of terrains.filter((each) => !this.#terrains.has(each))) {
      // Not for players: authors read it.
      const cure = known.length > 0 ? didYouMean(terrain, known) : "Give it to one, or remove it.";
      entry.warn(`No room or biome has the terrain "${terrain}". ${cure}`, field);
    }
  }

  protected shownOf<Value>(type: DefinitionType<Value>): [key: string, value: Value][] {
    return [...this.#blueprint.library.all(type)];
  }

  protected placedIn<S extends FieldSchemas>(
    area: string,
    wanted: BehaviorType<S>,
  ): Authored<StateOf<S>>[] {
    return this.#blueprint.roomsIn(area).flatMap((id) =>
      this.#blueprint
        .plansOf(id)
        .flatMap(({ template }) => template.behaviors)
        .filter(({ type }) => type.name === wanted.name)
        .map(({ state }) => this.#authored("room", id, state as StateOf<S>)),
    );
  }

  #authored<Value>(type: string, key: string, value: Value): Authored<Value> {
    const area = areaIn(key) ?? "";
    const warn = (message: string, field?: string): void => {
      const spot = { ...spotOfKey(`${type}:${key}`), ...(field && { path: [field] }) };
      this.#warnings.push({ ...spot, message, isWarning: true });
    };
    return { key, area, isDraft: this.#blueprint.area(area)?.draft === true, value, warn };
  }
}
