import { batch, computed, signal } from "@preact/signals";
import { stored } from "../../../src/browser/stored-signal.ts";
import { CallError } from "../../state/api.ts";
import type { Editor } from "../../state/editor.ts";
import { parseKey } from "../../values/keys.ts";
import type { Chart } from "../chart/chart.ts";
import { exitEdit, faultOf, type Plan } from "./plan.ts";

/** By builder and area, so that a typed name outlives a reload and a visit to another area. */
const plans = stored<Record<string, Plan | undefined>>("sessionStorage", "plans", {});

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

  constructor(editor: Editor, area: string) {
    this.#editor = editor;
    this.#area = area;
    this.#slot = `${editor.api.login.peek()?.name} ${area}`;
  }

  begin(plan: Plan): void {
    if (this.isBusy.peek()) return;
    const { roomName, exitName } = this.plan.peek() ?? {};
    batch(() => {
      this.#set({ roomName, exitName, ...plan });
      this.begun.value++;
    });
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
      const isDone = await (plan.act === "dig" ? this.#dig(plan) : this.#link(plan));
      if (isDone) this.cancel();
      else this.#takeOverRefusal();
      return isDone;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      this.fault.value = error.message;
      return false;
    } finally {
      this.isBusy.value = false;
    }
  }

  async #dig(plan: Plan): Promise<boolean> {
    const editor = this.#editor;
    const [name, before = {}] = [plan.roomName?.trim() ?? "", editor.saved(plan.from)];
    const { key } = await editor.api.call("freeKey", { type: "room", area: this.#area, name });
    const edits = [{ key, after: { name } }, exitEdit(plan, before, parseKey(key).id)];
    const isDug = await editor.saver.apply(edits);
    if (isDug) editor.select(key);
    return isDug;
  }

  #link(plan: Plan): Promise<boolean> {
    const before = this.#editor.saved(plan.from) ?? {};
    return this.#editor.saver.apply([exitEdit(plan, before, plan.to?.trim() ?? "")]);
  }

  /** The saver's notice belongs beside what was typed. */
  #takeOverRefusal(): void {
    const { notices } = this.#editor;
    const refusal = notices.all.peek().findLast(({ tone }) => tone === "bad");
    if (!refusal || !this.plan.peek()) return;
    this.fault.value = refusal.message;
    notices.dismiss(refusal);
  }

  #set(plan: Plan | undefined): void {
    batch(() => {
      plans.value = { ...plans.peek(), [this.#slot]: plan };
      this.fault.value = "";
    });
  }
}
