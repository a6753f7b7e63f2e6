import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { type FieldProps, Widgets } from "./field-props.ts";

/** One field, as the first widget that suits it draws it, or else as its schema says. */
export function Field(props: FieldProps): JSX.Element {
  const View = useContext(Widgets).find((widget) => widget.suits(props))?.View ?? PlainField;
  return <View {...props} />;
}

/** A field as its schema says, whatever widget would suit it. */
export function PlainField({ label, value, onChange }: FieldProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        class="input"
        value={typeof value === "string" ? value : JSON.stringify(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    </label>
  );
}
