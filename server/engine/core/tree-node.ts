import type { Journal } from "./journal.ts";

const NONE: readonly never[] = Object.freeze([]);

/** Where one value sits in the containment tree. Every change is journaled; none is checked or announced. */
export class TreeNode<T> {
  readonly value: T;
  parent: TreeNode<T> | undefined;
  /** Orders siblings by arrival. */
  position = 0;
  otherParents: readonly TreeNode<T>[] = NONE;
  #children: T[] | undefined;
  /** Someone may be walking the list, so the next change must copy it. */
  #isLent = false;
  #lastPosition = 0;

  constructor(value: T) {
    this.value = value;
  }

  get children(): readonly T[] {
    this.#isLent = true;
    return this.#children ?? NONE;
  }

  get childCount(): number {
    return this.#children?.length ?? 0;
  }

  setParent(journal: Journal, parent: TreeNode<T> | undefined, position?: number): void {
    const before = this.parent;
    const positionBefore = this.position;
    journal.onRollback(() => {
      this.parent = before;
      this.position = positionBefore;
    });
    if (before) before.#remove(journal, this.value);
    this.parent = parent;
    this.position = parent ? parent.#claim(journal, position) : 0;
    if (parent) parent.#append(journal, this.value);
  }

  setOtherParents(journal: Journal, parents: readonly TreeNode<T>[]): void {
    const before = this.otherParents;
    journal.onRollback(() => {
      this.otherParents = before;
    });
    this.otherParents = parents;
    for (const parent of before) if (!parents.includes(parent)) parent.#remove(journal, this.value);
    for (const parent of parents) if (!before.includes(parent)) parent.#append(journal, this.value);
  }

  #claim(journal: Journal, position = this.#lastPosition + 1): number {
    const before = this.#lastPosition;
    journal.onRollback(() => {
      this.#lastPosition = before;
    });
    this.#lastPosition = Math.max(before, position);
    return position;
  }

  #append(journal: Journal, child: T): void {
    journal.onRollback(() => this.#writable().pop());
    this.#writable().push(child);
  }

  #remove(journal: Journal, child: T): void {
    const index = this.#writable().lastIndexOf(child);
    journal.onRollback(() => this.#writable().splice(index, 0, child));
    this.#writable().splice(index, 1);
  }

  #writable(): T[] {
    if (!this.#children || this.#isLent) this.#children = [...(this.#children ?? NONE)];
    this.#isLent = false;
    return this.#children;
  }
}
