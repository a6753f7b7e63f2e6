import { areaIn } from "../../engine/compiler/definitions.ts";
import type { BehaviorType, FieldSchemas, StateOf } from "../../engine/core/behavior-type.ts";
import type { Authored } from "../../engine/schema/authored-world.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";
import { ModuleChecks } from "../../features/checking/module-checks.ts";

/** A check may compare entries, so it sees a section whole unless that is longer than this. */
const MOST_ENTRIES = 100;

/** Shows modules' checks one area, so that their cost does not grow with the world. */
export class AreaModuleChecks extends ModuleChecks {
  readonly #area: string;

  constructor(blueprint: Blueprint, area: string) {
    super(blueprint);
    this.#area = area;
  }

  override placed<S extends FieldSchemas>(wanted: BehaviorType<S>): Authored<StateOf<S>>[] {
    return this.placedIn(this.#area, wanted);
  }

  /** Only a reading of every room could tell that none has a terrain. */
  override needTerrains(): void {}

  protected override shownOf<Value>(type: DefinitionType<Value>): [key: string, value: Value][] {
    const all = super.shownOf(type);
    return all.length > MOST_ENTRIES ? all.filter(([key]) => areaIn(key) === this.#area) : all;
  }
}
