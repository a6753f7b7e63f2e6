import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type DoorState, stateOf } from "../../../../shared/editor/doors.ts";
import { AddButton } from "../../forms/adder.tsx";
import type { FieldProps } from "../../forms/field-props.ts";
import { Fields } from "../../forms/fields.tsx";
import { useInherited } from "../../forms/use-inherited.ts";
import { inWords } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { Action } from "../../ui/button.tsx";
import { mapOf } from "../pieces/plain-values.ts";
import { Section } from "../pieces/section.tsx";
import { withState } from "./rows.ts";

const STATES: readonly DoorState[] = ["open", "closed", "locked"];

type Props = Pick<FieldProps, "definition" | "path" | "value" | "onChange">;

/** An exit's door, or the button that gives it one. */
export function Door(props: Props): JSX.Element {
  const { definition, path, value, onChange } = props;
  const editor = useEditor();
  const add = (): void => {
    onChange({ closed: true });
    editor.select(definition, [...path, "name"]);
  };
  return (
    <Section
      label="Door"
      adders={
        value === undefined ? (
          <AddButton label="Add a door" onPress={add} />
        ) : (
          <Action label="Remove the door" onPress={() => onChange(undefined)} />
        )
      }
    >
      {value !== undefined && <DoorFields {...props} />}
    </Section>
  );
}

function DoorFields({ definition, path, value, onChange }: Props): JSX.Element {
  const editor = useEditor();
  const group = useId();
  const door = mapOf(value);
  return (
    <div class="widget-door">
      <div class="widget-states" role="radiogroup" aria-label="The door starts out">
        {STATES.map((state) => (
          <label key={state}>
            <input
              type="radio"
              name={group}
              checked={stateOf(door) === state}
              onChange={() => onChange(withState(door, state))}
            />
            {inWords(state)}
          </label>
        ))}
      </div>
      <Fields
        definition={definition}
        path={path}
        label="Door"
        schema={editor.shapes.value?.at(definition, editor.shown(definition), path) ?? {}}
        first={["name", "key"]}
        omit={["closed", "locked"]}
        addLabel="Add a field to the door"
        value={door}
        inherited={useInherited(definition, path)}
        onChange={(changed) => onChange(mapOf(changed))}
      />
    </div>
  );
}
