import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json } from "../../../shared/editor/values.ts";
import { blankOf } from "../schema/convert.ts";
import { AddButton } from "./adder.tsx";
import { focusAt } from "./focus.ts";
import { ItemTools } from "./item-tools.tsx";
import { fieldOf, type ListProps } from "./list-props.ts";
import { useShapes } from "./use-shapes.ts";

/** For items of one control each. A blank row is no item until something is put in it. */
export function Rows(props: ListProps): JSX.Element {
  const { Field, definition, path, label, items, item, isFull } = props;
  const blank = blankOf(useShapes(), item);
  const [kept, setKept] = useState<number>();
  const { length } = items.values;
  const count = length === 0 || items.ids[length] === kept ? length + 1 : length;
  const rows = items.ids.slice(0, count).map((id, index) => {
    const field = fieldOf(props, index, blank);
    const remove = (): void => {
      items.remove(index);
      focusAt(definition, [...path, Math.max(0, index - 1)]);
    };
    const change = (value: Json | undefined): void => {
      setKept(id);
      field.onChange(value);
    };
    return (
      <div key={id} class="form-row">
        <Field {...field} label={index === 0 ? label : field.label} onChange={change} />
        {index < length && count > 1 && (
          <div class="form-tools">
            <ItemTools items={items} index={index} name={field.label} onRemove={remove} />
          </div>
        )}
      </div>
    );
  });
  const add = (): void => {
    setKept(items.ids[length]);
    focusAt(definition, [...path, length]);
  };
  return (
    <div class="form-items">
      {rows}
      {/* It is there from the start, or leaving the first row would move what is being clicked. */}
      {!isFull && <AddButton label="Add another" onPress={add} />}
    </div>
  );
}
