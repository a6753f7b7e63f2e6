import type { ComponentChildren, JSX } from "preact";
import type { Path, Value } from "../../../../shared/editor/values.ts";
import { Card } from "../../forms/card.tsx";
import { Fields } from "../../forms/fields.tsx";
import { withValueAt } from "../../values/paths.ts";
import { gistOf, mapOf, textOf, unlessEmpty } from "../pieces/plain-values.ts";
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
  const notes = [call.if && "if…", gistOf(call.with)];
  return (
    <Card
      definition={definition}
      path={path}
      title={<Sentence call={call} />}
      summary={notes.filter(Boolean).join(" ")}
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
            onChange={(args) => onChange(withValueAt(call, ["with"], unlessEmpty(mapOf(args))))}
          />
          <Fields
            definition={definition}
            path={path}
            label="Options"
            schema={handler.schema}
            first={call.on === "periodic" ? ["every", "if"] : ["if"]}
            omit={["on", "call", "with"]}
            value={call}
            onChange={(changed) => onChange(mapOf(changed))}
          />
        </>
      )}
    </Card>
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
