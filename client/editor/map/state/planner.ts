import { batch, computed, signal } from "@preact/signals";
import { isDirection } from "hearthwild/protocol";
import { stored } from "../../../src/browser/stored-signal.ts";
import { failureOf } from "../../state/api.ts";
import type { Editor } from "../../state/editor.ts";
import { storeNew } from "../../state/new-definitions.ts";
import { parseKey } from "../../values/keys.ts";
import type { Chart } from "../chart/chart.ts";
import type { Dig } from "../chart/digs.ts";
import { exitEdit, faultOf, type Plan } from "./plan.ts";

/** By builder and area, so that a typed name outlives a reload and a visit to another area. */
const plans = stored<Record<string, Plan | undefined>>("sessionStorage", "plans", {});

/** By area, the oldest first. A room's own `at` is for admins, and would put it on the frontier's map. */
const digs = stored<Record<string, readonly Dig[] | undefined>>("localStorage", "digs", {});
const MOST_DIGS = 500;

/** Holds the dig or the link that is being asked about, and carries it out. */
export class Planner {
  readonly plan = computed(() => plans.value[this.#slot]);
  readonly fault = signal("");
  readonly isBusy = signal(false);
  /** Counts the plans that were begun here. One that was only restored does not take the focus. */
  readonly begun = signal(0);
  readonly #editor: Editor;
  readonly #area: string;
  readonly #slot: string;
  /** The plan on show is for the room that is still being dug. */
  #isAhead = false;

  constructor(editor: Editor, area: string) {
    this.#editor = editor;
    this.#area = area;
    this.#slot = `${editor.api.login.peek()?.name} ${area}`;
  }

  get digs(): readonly Dig[] {
    return digs.peek()[this.#area] ?? [];
  }

  begin(plan: Plan): void {
    if (this.isBusy.peek()) return;
    const { roomName, exitName } = this.plan.peek() ?? {};
    batch(() => {
      this.#set({ roomName, exitName, ...plan });
      this.begun.value++;
    });
  }

  /** A quick typist is at the next room before the server has answered for this one. */
  digOn(direction: string): void {
    const plan = this.plan.peek();
    if (!this.isBusy.peek() || plan?.act !== "dig") return;
    this.#isAhead = true;
    this.#set({ act: "dig", from: plan.from, direction });
  }

  change(changes: Partial<Plan>): void {
    const plan = this.plan.peek();
    if (plan) this.#set({ ...plan, ...changes });
  }

  cancel(): void {
    this.#set(undefined);
  }

  cancelUnlessTyped(): void {
    const plan = this.plan.peek();
    if (plan && !(plan.roomName || plan.exitName || plan.back)) this.cancel();
  }

  /** If it is refused, the plan stays as it was typed. */
  async carryOut(chart: Chart): Promise<boolean> {
    const plan = this.plan.peek();
    if (!plan || this.isBusy.peek()) return false;
    this.fault.value = faultOf(plan, chart) ?? "";
    if (this.fault.peek()) return false;
    this.isBusy.value = true;
    try {
      const failure = await failureOf(
        plan.act === "dig" ? this.#dig(plan, chart) : this.#link(plan),
      );
      if (failure) this.#refuse(plan, failure.message);
      else if (!this.#isAhead) this.cancel();
      return !failure;
    } finally {
      this.#isAhead = false;
      this.isBusy.value = false;
    }
  }

  async #dig(plan: Plan, chart: Chart): Promise<void> {
    const editor = this.#editor;
    const [name, before = {}] = [plan.roomName?.trim() ?? "", editor.saved(plan.from)];
    const wish = { type: "room", area: this.#area, name, how: plan };
    const key = await storeNew(editor, wish, (free) => {
      this.#noteDig(free, plan, chart);
      return [{ key: free, after: { name } }, exitEdit(plan, before, parseKey(free).id)];
    });
    editor.select(key);
    if (this.#isAhead) this.change({ from: key });
  }

  /** Before the room is saved, so that the first chart that has it knows its place. */
  #noteDig(key: string, { from, direction, reach: wanted }: Plan, chart: Chart): void {
    const start = chart.rooms.get(from);
    if (!start || !isDirection(direction)) return;
    const reach = chart.reachFor(start, direction, wanted) ?? 1;
    const all = [...this.digs.filter((dig) => dig.key !== key), { key, from, direction, reach }];
    digs.value = { ...digs.peek(), [this.#area]: all.slice(-MOST_DIGS) };
  }

  #link(plan: Plan): Promise<void> {
    const before = this.#editor.saved(plan.from) ?? {};
    return this.#editor.saver.apply([exitEdit(plan, before, plan.to?.trim() ?? "")]);
  }

  #refuse(plan: Plan, fault: string): void {
    if (this.#isAhead) this.#set(plan);
    // A plan that was given up meanwhile has no place to say it.
    if (this.plan.peek()) this.fault.value = fault;
    else this.#editor.notices.fail(fault);
  }

  #set(plan: Plan | undefined): void {
    batch(() => {
      plans.value = { ...plans.peek(), [this.#slot]: plan };
      this.fault.value = "";
    });
  }
}
