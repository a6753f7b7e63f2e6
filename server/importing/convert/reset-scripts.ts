import { SORTS } from "../../circle/scripts/core/definition.ts";
import { Scripted } from "../../circle/scripts/core/scripted.ts";
import { flagOfVariable } from "../../circle/scripts/core/variables.ts";
import type { CircleReset } from "../read/reset.ts";
import type { CircleRoom } from "../read/room.ts";
import { type Conversion, unlessEmpty, type Yaml } from "./conversion.ts";
import type { Placed } from "./resets.ts";

type Target = Placed | CircleRoom;

const LONGEST_VALUE = 79;

/** The resets T and V, which give a script or a variable to one placed Thing or to a room. */
export class ResetScripts {
  /** What the reset just before loaded, which is all that a T or a V can reach. */
  latest: Placed | undefined;
  readonly #conversion: Conversion;
  readonly #scripts = new Map<Target, number[]>();
  readonly #variables = new Map<Target, Map<string, string>>();

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
  }

  run(reset: CircleReset): boolean {
    const [, second = 0, third = 0] = reset.args;
    const target = this.#targetOf(reset);
    if (!target) return false;
    if (reset.variable) {
      // A room's number takes the place where the others have their context.
      const context = "record" in target ? third : second;
      const flag = flagOfVariable(reset.variable.name, String(context));
      const all = this.#variables.get(target) ?? new Map<string, string>();
      this.#variables.set(target, all.set(flag, reset.variable.value.slice(0, LONGEST_VALUE)));
      return true;
    }
    if (!this.#conversion.follow("scripts", second, "resets", reset.at)) return false;
    this.#scripts.set(target, [...this.attachedTo(target), second]);
    return true;
  }

  attachedTo(target: Target): readonly number[] {
    return this.#scripts.get(target) ?? [];
  }

  /** As flags. */
  variablesOf(target: Target): string[] {
    return [...(this.#variables.get(target) ?? [])].map(([flag, value]) => `${flag}=${value}`);
  }

  /** The fields by which a placement differs from its kind. */
  ofPlacement(placed: Placed, room: CircleRoom): Yaml {
    const { world, directory } = this.#conversion;
    const added = this.attachedTo(placed);
    // A behavior's list replaces the one that it inherits.
    const scripts = [...new Set([...placed.record.scripts, ...added])]
      .flatMap((vnum) => world.scripts.get(vnum) ?? [])
      .map((script) => directory.reference(script, room));
    return {
      flags: unlessEmpty(this.variablesOf(placed)),
      behaviors: added.length > 0 ? { [Scripted.name]: { scripts } } : undefined,
    };
  }

  #targetOf({ at, command, args: [sort = 0, , room = -1] }: CircleReset): Target | undefined {
    const { world, ledger } = this.#conversion;
    if (SORTS[sort] === "room") return this.#conversion.follow("rooms", room, "resets", at);
    const record = this.latest?.record;
    const table = sort === 0 ? world.mobiles : world.objects;
    if (record && table.get(record.vnum) === record) return this.latest;
    ledger.omit("Resets: give a script or a variable to nothing", at, command);
    return undefined;
  }
}
