import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { singularOf } from "../schema/labels.ts";
import type { FieldProps, HolderProps } from "./field-props.ts";
import type { Items } from "./use-items.ts";

export interface ListProps extends Pick<HolderProps, "Field" | "definition" | "path" | "label"> {
  readonly items: Items;
  readonly item: Schema;
  readonly isFull: boolean;
}

export function fieldOf(
  { definition, path, label, items, item }: ListProps,
  index: number,
  blank: Json,
): FieldProps {
  return {
    definition,
    path: [...path, index],
    label: `${singularOf(label) ?? label} ${index + 1}`,
    schema: item,
    value: items.values[index],
    look: "row",
    onChange: (value) =>
      value === undefined ? items.empty(index, blank) : items.set(index, value),
  };
}
