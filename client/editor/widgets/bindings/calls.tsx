import type { JSX } from "preact";
import type { Value } from "../../../../shared/editor/values.ts";
import type { FieldProps } from "../../forms/field-props.ts";
import { ItemTools } from "../../forms/item-tools.tsx";
import { Source } from "../../forms/notes.tsx";
import { useItems } from "../../forms/use-items.ts";
import { summaryOf } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { Worded } from "../../ui/worded.tsx";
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
  const items = useItems(listOf(value), (changed) => onChange(unlessEmpty(changed)));
  const calls = items.values;
  const add = (call: Value, { args }: Handler): void => {
    const [first] = args.required ?? Object.keys(args.properties ?? {});
    items.set(calls.length, call);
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
          key={items.ids[index]}
          definition={definition}
          path={[...path, index]}
          call={mapOf(call)}
          handlers={handlers}
          events={events}
          onChange={(changed) => items.set(index, changed)}
        >
          <ItemTools
            items={items}
            index={index}
            name={events ? "this binding" : "this call"}
            isBrief
            onRemove={() => items.remove(index)}
          />
        </CallCard>
      ))}
    </Section>
  );
}
