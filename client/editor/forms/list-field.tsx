import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Inherited } from "../../../shared/editor/inheriting.ts";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { type Form, holdsFields } from "../schema/forms.ts";
import { summaryOf } from "../schema/labels.ts";
import { FieldFrame } from "./field-frame.tsx";
import type { HolderProps } from "./field-props.ts";
import { isProse } from "./inputs/text-input.tsx";
import { Cards } from "./item-cards.tsx";
import { Chips } from "./item-chips.tsx";
import { Rows } from "./item-rows.tsx";
import { Source } from "./notes.tsx";
import { useItems } from "./use-items.ts";
import { useShapes } from "./use-shapes.ts";
import "./lists.css";

const LONGEST_CHIP = 30;

interface Props extends HolderProps {
  readonly form: Extract<Form, { is: "list" }>;
}

/** A list, or one value where a list of them would do too. */
export function ListField({ form, ...field }: Props): JSX.Element {
  const { Field, definition, path, label, schema, value, inherited, isRequired, onChange } = field;
  const { item, orOne } = form;
  const shapes = useShapes();
  const replaced = inherited?.inner ? undefined : inherited?.value;
  const written = value ?? replaced ?? [];
  const values: readonly Json[] = Array.isArray(written) ? written : [written];
  const items = useItems(values, (changed) => {
    if (changed.length === 0) onChange(replaced || (isRequired && !orOne) ? [] : undefined);
    else onChange(orOne && changed.length === 1 && !Array.isArray(value) ? changed[0] : changed);
  });
  // It is settled once, so that typing cannot change it.
  const [isShort] = useState(() => areShort(item, values));
  const List = holdsFields(shapes, item) ? Cards : isShort ? Chips : Rows;
  const standard = value === undefined && !inherited && summaryOf(schema.default);
  return (
    <FieldFrame field={field} layout="group">
      {() => (
        <>
          {inherited?.inner && <InheritedItems items={Object.values(inherited.inner)} />}
          {standard && <p class="hint">By default: {standard}</p>}
          <List
            Field={Field}
            definition={definition}
            path={path}
            label={label}
            items={items}
            item={item}
            isFull={values.length >= (form.schema.maxItems ?? Infinity)}
          />
        </>
      )}
    </FieldFrame>
  );
}

/** What a list has before the builder's own, and cannot lose. */
function InheritedItems({ items }: { items: readonly Inherited[] }): JSX.Element {
  return (
    <ul class="form-inherited">
      {items.map((item, index) => (
        <li key={index}>
          <span>{summaryOf(item.value)}</span> <Source inherited={item} />
        </li>
      ))}
    </ul>
  );
}

function areShort(item: Schema, values: readonly Json[]): boolean {
  const { refersTo, isDuration, isCode } = item.hints ?? {};
  const isText = item.type === "string" && !item.enum && !refersTo && !isDuration && !isCode;
  const fits = (each: Json): boolean =>
    typeof each === "string" && each.length <= LONGEST_CHIP && !each.includes("\n");
  return isText && !isProse(item) && values.every(fits);
}
