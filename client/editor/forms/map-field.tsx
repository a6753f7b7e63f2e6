import type { JSX } from "preact";
import type { Json } from "../../../shared/editor/values.ts";
import type { Form } from "../schema/forms.ts";
import { isMap } from "../values/paths.ts";
import { Entries } from "./entries.tsx";
import { FieldFrame } from "./field-frame.tsx";
import type { HolderProps } from "./field-props.ts";

interface Props extends HolderProps {
  readonly form: Extract<Form, { is: "map" }>;
}

/** An object or a record under its label. A list of names stands for a record in which each is true. */
export function MapField({ form, ...field }: Props): JSX.Element {
  const { inherited, isRequired, onChange } = field;
  const replaced = inherited?.inner ? undefined : inherited?.value;
  const written = field.value ?? replaced;
  const isNames = Array.isArray(written);
  const value = isNames ? Object.fromEntries(written.map((name) => [name, true])) : written;
  const write = (changed: Json | undefined): void => {
    const map = isMap(changed) ? changed : {};
    const names = Object.keys(map);
    if (names.length === 0) onChange(isRequired || replaced ? {} : undefined);
    else onChange(isNames && names.every((name) => map[name] === true) ? names : map);
  };
  return (
    <FieldFrame field={field} layout="group">
      {() => <Entries {...field} schema={form.schema} value={value} onChange={write} />}
    </FieldFrame>
  );
}
