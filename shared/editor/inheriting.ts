import type { Json, Path, Value } from "./values.ts";

/** A value that holds unless the builder gives another. */
export interface Inherited {
  readonly value: Json;
  /** The key of the kind, trait or material that gives it, or the nearest that gives some of it. */
  readonly from?: string;
  /** The builder may edit that. Nobody may edit what is in the game's code. */
  readonly isEditable?: boolean;
  /** Of a whole Thing: the keys of those whose `after` steps run last, and so may change any of this. */
  readonly lastWords?: readonly string[];
  /** By field or index. The builder's value is added to a map or a list that has this, and replaces any other. */
  readonly inner?: Readonly<Record<string, Inherited>>;
}

export interface InheritingCalls {
  /** Of a definition, or the placement, part, exit or door at `path` in it. With no `value`, it is as it is saved. */
  inherited(ask: { readonly key: string; readonly value?: Value; readonly path?: Path }): {
    readonly inherited?: Inherited;
  };
}
