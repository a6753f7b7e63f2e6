import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AddButton } from "../forms/adder.tsx";
import { Card } from "../forms/card.tsx";
import type { FieldProps } from "../forms/field-props.ts";
import { Fields } from "../forms/fields.tsx";
import { Source } from "../forms/notes.tsx";
import { summaryOf } from "../schema/labels.ts";
import { useEditor } from "../state/editor.ts";
import { Action, Tool } from "../ui/button.tsx";
import { Chooser } from "../ui/chooser.tsx";
import { Worded } from "../ui/worded.tsx";
import { valueAt, withValueAt } from "../values/paths.ts";
import { inOrder } from "./pieces/choices.ts";
import { mapOf, unlessEmpty } from "./pieces/plain-values.ts";
import { Section } from "./pieces/section.tsx";

/** So many of a behavior's fields are shown before they are asked for. */
const FIELDS_AT_HAND = 4;

/** A card for each behavior that is set or inherited. */
export function Behaviors(props: FieldProps): JSX.Element {
  const { definition, path, label, schema, value, inherited, onChange } = props;
  const editor = useEditor();
  const [isChoosing, setChoosing] = useState(false);
  const own = mapOf(value);
  const [given, known] = [inherited?.inner ?? {}, schema.properties ?? {}];
  const names = [...new Set([...Object.keys(given), ...Object.keys(own)])];
  const schemaOf = (name: string) => editor.shapes.value?.resolve(known[name] ?? {}) ?? {};
  const others = Object.keys(known).filter((name) => !names.includes(name));
  const add = (name: string): void => {
    onChange({ ...own, [name]: {} });
    editor.select(definition, [...path, name]);
  };
  return (
    <Section
      label={label}
      adders={<AddButton label="Add a behavior" onPress={() => setChoosing(true)} />}
    >
      {names.map((name) => (
        <Behavior
          key={name}
          definition={definition}
          path={[...path, name]}
          label={name}
          schema={schemaOf(name)}
          value={valueAt(own, [name])}
          inherited={Object.hasOwn(given, name) ? given[name] : undefined}
          onChange={(fields) => onChange(unlessEmpty(withValueAt(own, [name], fields)))}
        />
      ))}
      {isChoosing && (
        <Chooser
          title="Add a behavior"
          choices={inOrder(others.map((name) => ({ name, summary: schemaOf(name).description })))}
          onChoose={add}
          onClose={() => setChoosing(false)}
        />
      )}
    </Section>
  );
}

function Behavior(props: FieldProps): JSX.Element {
  const { definition, path, label, schema, value, inherited, onChange } = props;
  const settings = useEditor().shapes.value?.optionFor(schema, {}) ?? {};
  const isTakenAway = value === false;
  const action = isTakenAway ? (
    <Action label="Put back" onPress={() => onChange(undefined)} />
  ) : inherited ? (
    <Action label="Take away" onPress={() => onChange(false)} />
  ) : (
    <Tool glyph="remove" label={`Remove ${label}`} onPress={() => onChange(undefined)} />
  );
  return (
    <Card
      definition={definition}
      path={path}
      title={isTakenAway ? <s>{label}</s> : label}
      summary={isTakenAway ? "taken away" : summaryOf(value ?? inherited?.value)}
      actions={
        <>
          {inherited && <Source inherited={inherited} />}
          {action}
        </>
      }
    >
      {schema.description && (
        <p class="hint">
          <Worded text={schema.description} />
        </p>
      )}
      {!isTakenAway && (
        <Fields
          {...props}
          schema={settings}
          first={Object.keys(settings.properties ?? {}).slice(0, FIELDS_AT_HAND)}
          onChange={(fields) => onChange(inherited ? unlessEmpty(mapOf(fields)) : mapOf(fields))}
        />
      )}
    </Card>
  );
}
