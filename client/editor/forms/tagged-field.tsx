import type { JSX } from "preact";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { converted } from "../schema/convert.ts";
import { inWords } from "../schema/labels.ts";
import { isMap, valueAt, withValueAt } from "../values/paths.ts";
import { Entries } from "./entries.tsx";
import { FieldFrame } from "./field-frame.tsx";
import type { HolderProps } from "./field-props.ts";
import { useShapes } from "./use-shapes.ts";
import { useSwitching } from "./use-switching.ts";

interface Props extends HolderProps {
  readonly options: readonly Schema[];
  readonly tag: string;
}

/** A map in which one field says which others it has. */
export function TaggedField({ options, tag, ...field }: Props): JSX.Element {
  const { Field, definition, path, inherited, isRequired, onChange } = field;
  const shapes = useShapes();
  const written = field.value ?? inherited?.value;
  const value = isMap(written) ? written : {};
  const tags = options.map(({ properties }) => shapes.resolve(properties?.[tag] ?? {}));
  const indexOf = (name: Json | undefined): number => tags.findIndex((each) => each.const === name);
  const index = indexOf(valueAt(value, [tag]));
  const switchTo = useSwitching(value);
  const write = (changed: Json | undefined): void =>
    onChange(isRequired || Object.keys(changed ?? {}).length > 0 ? changed : undefined);
  const choose = (name: Json | undefined): void => {
    const [to, tagged] = [indexOf(name), withValueAt(value, [tag], name)];
    const option = options[to];
    write(option ? switchTo(index, to, converted(shapes, tagged, option)) : tagged);
  };
  const names = tags.map((each) => each.const ?? null).sort();
  return (
    <FieldFrame field={field} layout="group">
      {() => (
        <div class="form-fields">
          <Field
            definition={definition}
            path={[...path, tag]}
            label={inWords(tag)}
            schema={{ enum: names, description: tags[index]?.description }}
            value={valueAt(value, [tag])}
            isRequired
            onChange={choose}
          />
          <Entries
            {...field}
            key={index}
            schema={options[index] ?? { properties: {} }}
            value={value}
            omit={[tag]}
            onChange={write}
          />
        </div>
      )}
    </FieldFrame>
  );
}
