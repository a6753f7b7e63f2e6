import type { Json } from "./values.ts";

/** A value that holds unless the builder gives another. */
export interface Inherited {
  readonly value: Json;
  /** The key of the kind, trait or material that gives it. Of a map or a list, see `inner`. */
  readonly from?: string;
  /** By field or index. */
  readonly inner?: Readonly<Record<string, Inherited>>;
}
