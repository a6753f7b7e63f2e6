import type { ComponentChildren, JSX } from "preact";
import type { Json, Path, Value } from "../../../../shared/editor/values.ts";
import { Card } from "../../forms/card.tsx";
import { FieldFrame } from "../../forms/field-frame.tsx";
import type { FieldProps } from "../../forms/field-props.ts";
import { Fields } from "../../forms/fields.tsx";
import { summaryOf } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { withValueAt } from "../../values/paths.ts";
import { mapOf, textOf, unlessEmpty } from "../pieces/plain-values.ts";
import { CallPickers } from "./call-pickers.tsx";
import type { Vocabulary } from "./choosers.tsx";

interface Props extends Vocabulary {
  readonly definition: string;
  readonly path: Path;
  readonly call: Value;
  /** The buttons of its heading. */
  readonly children: ComponentChildren;
  onChange(call: Value): void;
}

export function CallCard({ children, ...props }: Props): JSX.Element {
  const { definition, path, call, handlers, onChange } = props;
  const handler = handlers.get(textOf(call.call));
  const written = handler?.schema.properties?.if;
  const shapes = useEditor().shapes.value;
  const conditions = written && shapes?.resolve(written);
  const set = (field: string, map: Json | undefined): void =>
    onChange(withValueAt(call, [field], unlessEmpty(mapOf(map))));
  const notes = [summaryOf(call.with), call.if && `only if ${summaryOf(call.if)}`];
  return (
    <Card
      definition={definition}
      path={path}
      title={<Sentence call={call} />}
      summary={notes.filter(Boolean).join(" · ")}
      actions={children}
    >
      <CallPickers {...props} />
      {handler && (
        <>
          <Fields
            key={handler.name}
            definition={definition}
            path={[...path, "with"]}
            label="Arguments"
            schema={handler.args}
            first={Object.keys(handler.args.properties ?? {})}
            value={call.with}
            onChange={(args) => set("with", args)}
          />
          {conditions && (
            <Conditions
              definition={definition}
              path={[...path, "if"]}
              label="Only if"
              schema={conditions}
              value={call.if}
              onChange={(changed) => set("if", changed)}
            />
          )}
          <Fields
            definition={definition}
            path={path}
            label="Options"
            schema={handler.schema}
            first={call.on === "periodic" ? ["every"] : []}
            omit={["on", "call", "with", "if"]}
            addLabel="Add an option"
            value={call}
            onChange={(changed) => onChange(mapOf(changed))}
          />
        </>
      )}
    </Card>
  );
}

function Conditions(field: FieldProps): JSX.Element {
  const fields = <Fields {...field} addLabel="Add a condition" />;
  return (
    <FieldFrame field={{ ...field, schema: {} }} layout="group">
      {() => fields}
    </FieldFrame>
  );
}

/** "When heard → reply", or the handler alone. */
export function Sentence({ call }: { call: Value }): JSX.Element {
  return (
    <span class="widget-sentence">
      {call.on !== undefined && (
        <>
          When <b>{textOf(call.on)}</b> →{" "}
        </>
      )}
      <b>{textOf(call.call)}</b>
    </span>
  );
}
