import type { Json, Path, Problem, Value } from "./values.ts";

/** With no `before` it makes the definition, and with no `after` it removes it. */
export interface Edit {
  readonly key: string;
  readonly before?: Value;
  readonly after?: Value;
}

/** A field that the builder and someone else have both changed. A side that has removed it is absent. */
export interface Conflict {
  readonly path: Path;
  readonly mine?: Json;
  readonly theirs?: Json;
  /** The builders who changed it, the latest first. With none, it was a world file. */
  readonly by: readonly string[];
}

/** An edit, put on top of what others have saved since its `before`. */
export interface Rebased {
  readonly key: string;
  readonly current?: Value;
  /** Where they conflict, it has the builder's own side. */
  readonly merged?: Value;
  readonly conflicts: readonly Conflict[];
}

/** What a save would meet. The paths of its problems lead into `merged`. */
export interface Verdict extends Rebased {
  readonly problems: readonly Problem[];
}

/** If any edit has a conflict, none is saved. */
export type SaveOutcome =
  | { readonly isSaved: true; readonly warnings: readonly Problem[] }
  | { readonly isSaved: false; readonly rebased: readonly Rebased[] };

export interface SavingCalls {
  save(ask: { readonly edits: readonly Edit[] }): SaveOutcome;
  /** Changes nothing. */
  check(ask: Edit): Verdict;
  /** As `@rekey`. With `area/key` as `to`, the definition moves to that area. It answers the whole new key. */
  rekey(ask: { readonly key: string; readonly to: string }): { readonly key: string };
  /** A key for something new, made from its name. An area's needs no `area`. */
  freeKey(ask: { readonly type: string; readonly area?: string; readonly name: string }): {
    readonly key: string;
  };
}
