import type { Signal } from "@preact/signals";
import equal from "fast-deep-equal";
import type { Value } from "../../../shared/editor/values.ts";
import { stored } from "../../src/browser/stored-signal.ts";

/** A builder's work on one definition that is not saved yet. */
export interface Unsaved {
  /** The saved value that it started from. Something new has none. */
  readonly before?: Value;
  readonly after: Value;
  /** What is typed in the YAML view, while that cannot be read. */
  readonly yaml?: string;
  /** What that text last said. Where `after` has moved on from it, those changes are kept once the text is mended. */
  readonly yamlSaid?: Value;
}

/** Kept in the browser, by key, so that it outlives a reload, a lost connection and a login. */
export class UnsavedWork {
  readonly all: Signal<Readonly<Record<string, Unsaved>>>;

  constructor(builder: string) {
    this.all = stored("localStorage", `unsaved.${builder}`, {});
  }

  of(key: string): Unsaved | undefined {
    return this.all.value[key];
  }

  /** Work that changes nothing is none. */
  set(key: string, work: Unsaved | undefined): void {
    const { [key]: _, ...others } = this.all.peek();
    const isNone = !work || (work.yaml === undefined && equal(work.before, work.after));
    this.all.value = isNone ? others : { ...others, [key]: work };
  }
}
