import type { JSX } from "preact";
import { stateOf } from "../../../../shared/editor/doors.ts";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import { Card } from "../../forms/card.tsx";
import { Fields } from "../../forms/fields.tsx";
import { inWords } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { unlink } from "../../state/unlink.ts";
import { Action } from "../../ui/button.tsx";
import { useAttempt } from "../../ui/use-attempt.ts";
import { isMap, valueAt, withValueAt } from "../../values/paths.ts";
import { inFull, inShort, mapOf, unlessEmpty } from "../pieces/plain-values.ts";
import { Door } from "./door.tsx";
import { farSideOf } from "./far-side.ts";
import type { ExitRow } from "./rows.ts";

interface Props {
  readonly definition: string;
  readonly row: ExitRow;
  /** What this room says of it, which is nothing if it is implied. */
  readonly value: Json | undefined;
  onChange(exit: Json | undefined): void;
}

export function ExitCard({ definition, row, value, onChange }: Props): JSX.Element {
  const editor = useEditor();
  const attempt = useAttempt();
  const { direction, written = direction, to, way } = row;
  const path = ["exits", written];
  const exit = inFull(value, "to");
  const far = farSideOf(editor, row);
  const state = isMap(exit.door) ? stateOf({ ...far.door, ...exit.door }) : far.state;
  const isDoorFar = value === undefined || (far.state !== undefined && exit.door === undefined);
  const { spot } = far;
  const notes = [state && `${state} door`, exit.oneWay && "one way"];
  const shapes = editor.shapes.value;
  const exitSchema = shapes?.optionFor(shapes.at(definition, undefined, path) ?? {}, {}) ?? {};

  const change = (changed: Value): void =>
    onChange(inShort(withValueAt(changed, [changed.oneWay ? "back" : "oneWay"], undefined), "to"));
  const remove = async (): Promise<void> => {
    const isGone = !way || (await unlink(editor, way));
    // Unsaved work on it would bring it back.
    const left = editor.unsaved.of(definition)?.after;
    if (isGone && valueAt(left, path) !== undefined) {
      const exits = withValueAt(mapOf(left?.exits), [written], undefined);
      editor.change(definition, ["exits"], unlessEmpty(exits));
    }
  };
  return (
    <Card
      definition={definition}
      path={path}
      title={inWords(direction)}
      summary={notes.filter(Boolean).join(" · ")}
      actions={
        to.includes("/") ? (
          <button type="button" class="quiet widget-to" onClick={() => editor.select(far.key)}>
            <span>to {far.name}</span>
          </button>
        ) : (
          <span class="hint widget-to">{to}</span>
        )
      }
    >
      {isDoorFar && spot ? (
        <div>
          <p class="hint">
            {value === undefined ? "This is the way back of an exit of" : "Its door belongs to"}{" "}
            {far.name}.
          </p>
          <div class="widget-row widget-tools">
            <Action
              label={state ? "Edit the door there" : "Edit it or add a door there"}
              onPress={() => editor.select(spot.key, spot.path)}
            />
          </div>
        </div>
      ) : (
        <Door
          definition={definition}
          path={[...path, "door"]}
          value={exit.door}
          onChange={(changed) => change(withValueAt(exit, ["door"], changed))}
        />
      )}
      {value !== undefined && (
        <Fields
          definition={definition}
          path={path}
          label={inWords(direction)}
          schema={exitSchema}
          first={["to", "oneWay", ...(exit.oneWay ? [] : ["back"]), "description"]}
          omit={["door", ...(exit.oneWay && !exit.back ? ["back"] : [])]}
          value={exit}
          onChange={(changed) => change(mapOf(changed))}
        />
      )}
      <div class="widget-row widget-tools widget-danger">
        <Action label="Unlink" isDisabled={attempt.isBusy} onPress={() => attempt.run(remove)} />
      </div>
    </Card>
  );
}
