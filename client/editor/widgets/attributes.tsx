import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { AddButton } from "../forms/adder.tsx";
import { Field } from "../forms/field.tsx";
import type { FieldProps } from "../forms/field-props.ts";
import { focusAt } from "../forms/focus.ts";
import { inWords } from "../schema/labels.ts";
import { useCall } from "../state/use-call.ts";
import { Chooser } from "../ui/chooser.tsx";
import { valueAt, withValueAt } from "../values/paths.ts";
import { mapOf, unlessEmpty } from "./pieces/plain-values.ts";
import { Section } from "./pieces/section.tsx";

/** The attributes that are set or inherited, each with the control that its declaration asks for. */
export function Attributes(props: FieldProps): JSX.Element {
  const { definition, path, label, value, inherited, onChange } = props;

  const declared = useCall("attributes", {}).answer?.attributes;
  const [isChoosing, setChoosing] = useState(false);
  const own = mapOf(value);
  const given = new Map(Object.entries(inherited?.inner ?? {}));
  // One that is emptied stays, since it is being typed in.
  const [met, setMet] = useState(() => new Set<string>());
  for (const name of Object.keys(own)) met.add(name);
  const names = [...new Set([...given.keys(), ...met])];
  const schemas = new Map(Object.entries(declared ?? {}));
  const set = (name: string, changed: Json | undefined): void =>
    onChange(unlessEmpty(withValueAt(own, [name], changed)));
  const remove = (name: string): void => {
    set(name, undefined);
    setMet(new Set([...met].filter((each) => each !== name)));
  };
  const add = (name: string): void => {
    met.add(name);
    focusAt(definition, [...path, name]);
  };
  return (
    <Section
      label={label}
      adders={<AddButton label="Add an attribute" onPress={() => setChoosing(true)} />}
    >
      <div class="widget-grid">
        {names.map((name) => (
          <Field
            key={name}
            definition={definition}
            path={[...path, name]}
            label={inWords(name)}
            schema={
              schemas.get(name) ?? { type: typeof (own[name] ?? given.get(name)?.value ?? "") }
            }
            value={valueAt(own, [name])}
            inherited={given.get(name)}
            onRemove={given.has(name) ? undefined : () => remove(name)}
            onChange={(changed) => set(name, changed)}
          />
        ))}
      </div>
      {isChoosing && (
        <Chooser
          title="Add an attribute"
          choices={[...schemas]
            .filter(([name]) => !names.includes(name))
            .map(([name, schema]) => ({ name, summary: wordsFor(schema) }))}
          onChoose={add}
          onClose={() => setChoosing(false)}
        />
      )}
    </Section>
  );
}

function wordsFor({ type, minimum, maximum, enum: symbols }: Schema): string {
  if (symbols) return `One of ${symbols.join(", ")}`;
  if (type === "string") return "A text";
  if (type === "boolean") return "Yes or no";
  const from = minimum === undefined ? "" : ` from ${minimum}`;
  const to = maximum === undefined ? "" : ` up to ${maximum}`;
  return `${type === "integer" ? "A whole number" : "A number"}${from}${to}`;
}
