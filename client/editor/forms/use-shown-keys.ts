import { useState } from "preact/hooks";
import type { Path } from "../../../shared/editor/values.ts";

/** The keys of a map that are on the form. One stays once it has been shown, or emptying its field would take the caret away. */
class ShownKeys {
  /** Each has an id that outlives a new name, so that its field does too. */
  #ids = new Map<string, number>();
  #lastId = 0;
  #selected: Path | undefined;
  /** The one that the builder has just added. */
  newest: string | undefined;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get names(): string[] {
    return [...this.#ids.keys()];
  }

  idOf(name: string): number | undefined {
    return this.#ids.get(name);
  }

  include(names: readonly string[]): void {
    for (const name of names) if (!this.#ids.has(name)) this.#ids.set(name, ++this.#lastId);
  }

  /** Once for each selection, so that the builder can remove the field again. */
  reveal(selected: Path | undefined, known: readonly string[]): void {
    if (selected !== this.#selected) this.include(known.filter((name) => name === selected?.[0]));
    this.#selected = selected;
  }

  add(name: string): void {
    this.include([name]);
    this.newest = name;
    this.#redraw();
  }

  remove(name: string): void {
    this.#ids.delete(name);
    this.#redraw();
  }

  rename(old: string, name: string): void {
    this.#ids = new Map([...this.#ids].map(([each, id]) => [each === old ? name : each, id]));
    this.#redraw();
  }
}

export function useShownKeys(): ShownKeys {
  const [, redraw] = useState({});
  return useState(() => new ShownKeys(() => redraw({})))[0];
}
