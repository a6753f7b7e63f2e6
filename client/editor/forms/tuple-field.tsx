import { Fragment, type JSX } from "preact";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { blankOf } from "../schema/convert.ts";
import { ANYTHING } from "../schema/forms.ts";
import { valueAt } from "../values/paths.ts";
import { FieldFrame } from "./field-frame.tsx";
import type { HolderProps } from "./field-props.ts";
import { useShapes } from "./use-shapes.ts";

/** A list in which each place has its own meaning, such as a point or a range. */
export function TupleField({
  slots,
  ...field
}: HolderProps & { slots: readonly Schema[] }): JSX.Element {
  const { Field, definition, path, label, schema, inherited, onChange } = field;
  const shapes = useShapes();
  const written = field.value ?? inherited?.value;
  const items: readonly Json[] = Array.isArray(written) ? written : [];
  const all = [...slots, ...items.slice(slots.length).map(() => ANYTHING)];
  const names = schema.hints?.slotNames ?? [];
  const write = (index: number, item: Json | undefined): void => {
    const changed = all.map((_, at) => (at === index ? item : items[at]));
    const length = changed.findLastIndex((each) => each !== undefined && each !== "") + 1;
    const filled = changed
      .slice(0, length)
      .map((each, at) => (each === undefined ? blankOf(shapes, all[at] ?? ANYTHING) : each));
    onChange(filled.length > 0 ? filled : undefined);
  };
  return (
    <FieldFrame field={field} layout="group">
      {() => (
        <div class="form-tuple">
          {all.map((slot, index) => (
            <Fragment key={index}>
              {names[index] && (
                <span class="hint" aria-hidden="true">
                  {names[index]}
                </span>
              )}
              <Field
                definition={definition}
                path={[...path, index]}
                label={`${label} ${names[index] ?? index + 1}`}
                look="row"
                schema={{ default: valueAt(schema.default, [index]), ...slot }}
                value={items[index]}
                onChange={(item) => write(index, item)}
              />
            </Fragment>
          ))}
        </div>
      )}
    </FieldFrame>
  );
}
