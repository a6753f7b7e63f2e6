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
  /** In a list, it is a `row` with no label to be seen, or fills a card that has its name. */
  readonly look?: "row" | "in-card";
  /** `undefined` removes the field. */
  onChange(value: Json | undefined): void;
  /** Takes the field off the form, as well as its value. */
  onRemove?(): void;
  /** Of a key that the builder has chosen. It gives false if the new one is taken. */
  onRename?(name: string): boolean;
}

/** A control that has fields inside it. A field draws those controls, so they are handed `Field`. */
export interface HolderProps extends FieldProps {
  readonly Field: FunctionComponent<FieldProps>;
}

/** Draws the fields that it knows better than the plain form does. */
export interface Widget {
  suits(field: Pick<FieldProps, "definition" | "path" | "schema">): boolean;
  readonly View: FunctionComponent<FieldProps>;
}

/** Widgets draw fields and fields draw widgets, so the fields are handed the list. The first that suits is used. */
export const Widgets = createContext<readonly Widget[]>([]);
