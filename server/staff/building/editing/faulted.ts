import { Refusal } from "../../../engine/core/refusal.ts";
import type { Fault } from "../../../engine/schema/marks.ts";

/** A refusal that keeps its fault, for an editor that has another cure to offer than a command. */
export class Faulted extends Refusal {
  readonly fault: Fault;

  constructor(fault: Fault | string) {
    super(typeof fault === "string" ? fault : fault.message);
    this.fault = typeof fault === "string" ? { message: fault } : fault;
  }
}

export function withCure(code: string, text: string, cure: string): Fault {
  return { message: `${text} ${cure}`, cause: { code, text } };
}
