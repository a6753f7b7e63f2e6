import { keyOfArea, loadedAreas } from "../../../server/features/blueprint/made-areas.ts";
import { Dice } from "../simulation/dice.ts";
import { firstModel } from "./first-model.ts";
import type { Cause } from "./ledger.ts";
import { addLine, type Draft } from "./line-edits.ts";
import { type Line, type Model, writtenLines } from "./model.ts";
import { Names } from "./names.ts";
import { Oracle } from "./oracle.ts";
import { Stage } from "./stage.ts";

const FIRST_LINES = 40;

/** By what happened, how often. */
export type Tally = Map<string, number>;

/** All that one seed has. */
export class Run {
  readonly dice: Dice;
  readonly names = new Names();
  readonly stage: Stage;
  readonly oracle: Oracle;
  readonly trace: string[] = [];
  /** By mark, each line as the files last had it. */
  readonly written = new Map<number, Line>();
  /** Until then, nobody is sent to the remote areas. */
  isLate = false;
  readonly #tally: Tally;
  #model: Model = firstModel();

  constructor(seed: number, tally: Tally) {
    this.#tally = tally;
    this.dice = new Dice(seed);
    const draft = this.draft();
    while (draft.model.lines.length < FIRST_LINES) addLine(draft);
    this.adopt(draft.model);
    this.stage = new Stage(seed, this.model);
    this.oracle = new Oracle(this.stage, this.names);
  }

  /** As it was last applied. */
  get model(): Model {
    return this.#model;
  }

  adopt(model: Model): void {
    this.#model = model;
    for (const line of writtenLines(model)) this.written.set(line.mark, line);
  }

  draft(): Draft {
    return { model: structuredClone(this.model), dice: this.dice, names: this.names };
  }

  count(what: string, times = 1): void {
    this.#tally.set(what, (this.#tally.get(what) ?? 0) + times);
  }

  check(cause: Cause): Promise<void> {
    return this.oracle.check(this.model, cause);
  }

  /** Lets some areas leave memory, more often than not. Their definitions follow by the third sweep. */
  async unloadSome(): Promise<void> {
    const sweeps = this.dice.between(0, 3);
    for (let sweep = 0; sweep < sweeps; sweep += 1) await this.stage.sweep();
    this.trace.push(`  in memory: ${loadedAreas(this.stage.world).map(keyOfArea).join(", ")}`);
  }

  async type(name: string, line: string): Promise<string> {
    this.trace.push(`${name} in ${this.stage.character(name).parent?.origin}: ${line}`);
    const answer = await this.stage.type(name, line);
    this.trace.push(`  ${answer.replaceAll("\n", " ").slice(0, 200)}`);
    return answer;
  }
}
