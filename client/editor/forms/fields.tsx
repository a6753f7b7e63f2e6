import type { JSX } from "preact";
import { inWords } from "../schema/labels.ts";
import { useEditor } from "../state/editor.ts";
import { isMap, valueAt, withValueAt } from "../values/paths.ts";
import { Field } from "./field.tsx";
import type { FieldProps } from "./field-props.ts";

interface Props extends FieldProps {
  /** Always shown, and in this order. */
  readonly first?: readonly string[];
  readonly omit?: readonly string[];
}

/** The fields of an object. With the last of them emptied, it gives `{}`. */
export function Fields({ first = [], omit = [], ...props }: Props): JSX.Element {
  const { definition, path, schema, value, onChange } = props;
  const shapes = useEditor().shapes.value;
  const map = isMap(value) ? value : {};
  const names = [...new Set([...first, ...Object.keys(map)])];
  return (
    <div>
      {names
        .filter((name) => !omit.includes(name))
        .map((name) => (
          <Field
            key={name}
            definition={definition}
            path={[...path, name]}
            label={inWords(name)}
            schema={shapes?.resolve(schema.properties?.[name] ?? {}) ?? {}}
            value={valueAt(map, [name])}
            onChange={(inner) => onChange(withValueAt(map, [name], inner))}
          />
        ))}
    </div>
  );
}
