import type { JSX } from "preact";
import type { Json } from "../../../../shared/editor/values.ts";
import type { InputProps } from "./input-props.ts";

export function nameOfChoice(value: Json): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return value === null ? "Nothing" : String(value);
}

/** A value that is none of the choices is offered too, since it is there. */
export function ChoiceInput(props: InputProps & { values: readonly Json[] }): JSX.Element {
  const { wiring, values, value, fallback, onChange } = props;
  const isSet = value !== undefined && (value !== "" || values.includes(""));
  const all = isSet && !values.includes(value) ? [...values, value] : values;
  const unset = wiring["aria-required"] ? "Choose…" : "Not set";
  return (
    <select
      {...wiring}
      class="input form-choice"
      data-unset={!isSet || undefined}
      onChange={({ currentTarget }) => onChange(all[currentTarget.selectedIndex - 1])}
    >
      <option value="" selected={!isSet}>
        {fallback === undefined ? unset : `${unset} (${nameOfChoice(fallback)})`}
      </option>
      {all.map((each) => (
        <option key={JSON.stringify(each)} value={String(each)} selected={each === value}>
          {nameOfChoice(each)}
        </option>
      ))}
    </select>
  );
}

/** For yes or no where leaving it out means one of them. */
export function SwitchInput({ wiring, value, fallback, onChange }: InputProps): JSX.Element {
  return (
    <input
      {...wiring}
      type="checkbox"
      checked={(value ?? fallback) === true}
      onChange={({ currentTarget: { checked } }) =>
        onChange(checked === fallback ? undefined : checked)
      }
    />
  );
}
