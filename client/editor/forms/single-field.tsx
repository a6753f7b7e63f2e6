import type { JSX } from "preact";
import { ScriptField } from "../code/script-field.tsx";
import type { Form } from "../schema/forms.ts";
import { ReferencePicker } from "../search/reference-picker.tsx";
import { parseKey, referenceFrom } from "../values/keys.ts";
import { FieldFrame } from "./field-frame.tsx";
import type { FieldProps } from "./field-props.ts";
import { ChoiceInput, SwitchInput } from "./inputs/choice-input.tsx";
import { DurationInput } from "./inputs/duration-input.tsx";
import { EntryInput } from "./inputs/entry-input.tsx";
import { NumberInput } from "./inputs/number-input.tsx";
import { TextInput } from "./inputs/text-input.tsx";
import "./inputs/inputs.css";

interface Props extends FieldProps {
  readonly form: Extract<Form, { is: "choice" | "line" }>;
}

/** A field of one control. */
export function SingleField({ form, ...field }: Props): JSX.Element {
  const { definition, label, value, inherited, onChange } = field;
  const schema = form.is === "line" ? { ...form.schema, ...field.schema } : field.schema;
  const fallback = inherited ? inherited.value : schema.default;
  const { refersTo, concrete, entryOf, isCode, isDuration } = schema.hints ?? {};
  const isSwitch =
    schema.type === "boolean" &&
    form.is === "choice" &&
    form.values.length === 2 &&
    typeof (value ?? fallback) === "boolean" &&
    typeof fallback === "boolean" &&
    !inherited;
  return (
    <FieldFrame
      field={{ ...field, schema }}
      layout={isSwitch ? "switch" : isCode ? "group" : "control"}
    >
      {(wiring, problems) => {
        const input = { wiring, schema, value, fallback, onChange };
        if (isSwitch) return <SwitchInput {...input} />;
        if (form.is === "choice") return <ChoiceInput {...input} values={form.values} />;
        if (form.takes !== "text") return <NumberInput {...input} />;
        if (isDuration) return <DurationInput {...input} />;
        if (isCode)
          return (
            <ScriptField
              label={label}
              value={String(value ?? fallback ?? "")}
              problems={problems}
              onChange={(code) => onChange(code || undefined)}
            />
          );
        if (entryOf) return <EntryInput {...input} definition={definition} field={entryOf} />;
        if (!refersTo) return <TextInput {...input} />;
        return (
          <ReferencePicker
            id={wiring.id}
            type={refersTo}
            isConcrete={concrete}
            value={String(value ?? "")}
            placeholder={
              fallback === undefined
                ? undefined
                : referenceFrom(parseKey(definition).area, String(fallback))
            }
            describedBy={wiring["aria-describedby"]}
            isInvalid={wiring["aria-invalid"]}
            onChange={(reference) => onChange(reference || undefined)}
          />
        );
      }}
    </FieldFrame>
  );
}
