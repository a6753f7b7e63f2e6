import type { Journal } from "./journal.ts";
import { Roster } from "./roster.ts";

const NONE: readonly never[] = Object.freeze([]);

/** Where one value sits in the containment tree. Every change is journaled; none is checked or announced. */
export class TreeNode<T> {
  readonly value: T;
  parent: TreeNode<T> | undefined;
  /** Orders siblings by arrival. */
  position = 0;
  otherParents: readonly TreeNode<T>[] = NONE;
  /** Itself and all that is under it, apart from what is only shared with it. */
  size = 1;
  #children: Roster<T> | undefined;
  #lastPosition = 0;

  constructor(value: T) {
    this.value = value;
  }

  get children(): readonly T[] {
    return this.#children?.list ?? NONE;
  }

  get childCount(): number {
    return this.#children?.size ?? 0;
  }

  setParent(journal: Journal, parent: TreeNode<T> | undefined, position?: number): void {
    for (let above = parent; above; above = above.parent)
      if (above === this) throw new Error("A Thing cannot be inside itself.");
    const before = this.parent;
    const positionBefore = this.position;
    journal.onRollback(() => {
      this.#hangFrom(before);
      this.position = positionBefore;
    });
    if (before) before.#roster.remove(journal, this.value);
    this.#hangFrom(parent);
    this.position = parent ? parent.#claim(journal, position) : 0;
    if (parent) parent.#roster.add(journal, this.value);
  }

  /** Has whatever arrives from now on come after a position that no child has. */
  reserve(journal: Journal, position: number): void {
    this.#claim(journal, position);
  }

  setOtherParents(journal: Journal, parents: readonly TreeNode<T>[]): void {
    const before = this.otherParents;
    journal.onRollback(() => {
      this.otherParents = before;
    });
    this.otherParents = parents;
    for (const parent of before)
      if (!parents.includes(parent)) parent.#roster.remove(journal, this.value);
    for (const parent of parents) parent.#roster.add(journal, this.value);
  }

  dropOtherParent(journal: Journal, parent: TreeNode<T>): void {
    const rest = this.otherParents.filter((other) => other !== parent);
    if (rest.length < this.otherParents.length) this.setOtherParents(journal, rest);
  }

  get #roster(): Roster<T> {
    this.#children ??= new Roster();
    return this.#children;
  }

  #hangFrom(parent: TreeNode<T> | undefined): void {
    for (let above = this.parent; above; above = above.parent) above.size -= this.size;
    for (let above = parent; above; above = above.parent) above.size += this.size;
    this.parent = parent;
  }

  #claim(journal: Journal, position = this.#lastPosition + 1): number {
    const before = this.#lastPosition;
    journal.onRollback(() => {
      this.#lastPosition = before;
    });
    this.#lastPosition = Math.max(before, position);
    return position;
  }
}
