import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import type { FieldProps } from "../../forms/field-props.ts";
import { Source } from "../../forms/notes.tsx";
import { summaryOf } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { Tool } from "../../ui/button.tsx";
import { Worded } from "../../ui/worded.tsx";
import { RowKeys } from "../../values/row-keys.ts";
import { listOf, mapOf, unlessEmpty } from "../pieces/plain-values.ts";
import { Section } from "../pieces/section.tsx";
import { CallCard, Sentence } from "./call-card.tsx";
import { type Handler, handlersOf } from "./handlers.ts";
import { NewCall } from "./new-call.tsx";

/** A Thing's bindings, or any other list of calls, in the order that they are made. */
export function Calls(props: FieldProps): JSX.Element {
  const { definition, path, label, schema, value, inherited, onChange } = props;
  const editor = useEditor();
  const shapes = editor.shapes.value;
  const handlers = shapes ? handlersOf(shapes, schema) : new Map<string, Handler>();
  const events = schema.hints?.events;
  const calls = listOf(value);
  const keys = useState(() => new RowKeys())[0].of(calls);
  const change = (changed: readonly Json[]): void => onChange(unlessEmpty(changed));
  const move = (call: Json, from: number, to: number): void =>
    change(calls.toSpliced(from, 1).toSpliced(to, 0, call));
  const add = (call: Value, { args }: Handler): void => {
    const [first] = args.required ?? Object.keys(args.properties ?? {});
    change([...calls, call]);
    editor.select(definition, [...path, calls.length, ...(first ? ["with", first] : [])]);
  };
  return (
    <Section label={label} adders={<NewCall handlers={handlers} events={events} onAdd={add} />}>
      {!events && schema.description && (
        <p class="hint">
          <Worded text={schema.description} />
        </p>
      )}
      {listOf(inherited?.value).map((call, index) => (
        <div key={`inherited ${index}`} class="widget-inherited">
          <Sentence call={mapOf(call)} />
          <span class="hint">{summaryOf(mapOf(call).with)}</span>
          <Source inherited={inherited?.inner?.[index] ?? { value: null }} />
        </div>
      ))}
      {calls.map((call, index) => (
        <CallCard
          key={keys[index]}
          definition={definition}
          path={[...path, index]}
          call={mapOf(call)}
          handlers={handlers}
          events={events}
          onChange={(changed) => change(calls.with(index, changed))}
        >
          {calls.length > 1 && (
            <>
              <Tool
                glyph="up"
                label="Move up"
                isDisabled={index === 0}
                onPress={() => move(call, index, index - 1)}
              />
              <Tool
                glyph="down"
                label="Move down"
                isDisabled={index === calls.length - 1}
                onPress={() => move(call, index, index + 1)}
              />
            </>
          )}
          <Tool
            glyph="remove"
            label={events ? "Remove this binding" : "Remove this call"}
            onPress={() => change(calls.toSpliced(index, 1))}
          />
        </CallCard>
      ))}
    </Section>
  );
}
