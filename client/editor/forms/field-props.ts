import { createContext, type FunctionComponent } from "preact";
import type { Inherited } from "../../../shared/editor/inheriting.ts";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json, Path } from "../../../shared/editor/values.ts";

export type { Inherited };

export interface FieldProps {
  /** The key of the definition that it is in. */
  readonly definition: string;
  /** From the top of that, with indexes for lists. */
  readonly path: Path;
  readonly label: string;
  /** Resolved. */
  readonly schema: Schema;
  readonly value: Json | undefined;
  readonly isRequired?: boolean;
  readonly inherited?: Inherited;
  /** `undefined` removes the field. */
  onChange(value: Json | undefined): void;
}

/** Draws the fields that it knows better than the plain form does. */
export interface Widget {
  suits(field: Pick<FieldProps, "definition" | "path" | "schema">): boolean;
  readonly View: FunctionComponent<FieldProps>;
}

/** Widgets draw fields and fields draw widgets, so the fields are handed the list. The first that suits is used. */
export const Widgets = createContext<readonly Widget[]>([]);
