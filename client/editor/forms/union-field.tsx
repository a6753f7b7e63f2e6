import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { blankOf, converted } from "../schema/convert.ts";
import { choicesOf, isOff } from "../schema/forms.ts";
import { FieldFrame } from "./field-frame.tsx";
import type { FieldProps } from "./field-props.ts";
import { nameOfChoice } from "./inputs/choice-input.tsx";
import { useShapes } from "./use-shapes.ts";
import { useSwitching } from "./use-switching.ts";

const NAMES: Readonly<Record<string, string>> = {
  string: "Text",
  number: "A number",
  integer: "A whole number",
  boolean: "Yes or no",
  array: "A list",
  object: "With details",
};

interface Props extends FieldProps {
  readonly options: readonly Schema[];
  /** It draws an option. A widget has had its chance at this path already. */
  readonly Plain: FunctionComponent<FieldProps>;
}

/** A value that may take one of several forms. */
export function UnionField({ options, Plain, ...field }: Props): JSX.Element {
  const { label, value, inherited, isRequired, onChange } = field;
  const shapes = useShapes();
  // What is half typed may fit another option better, so the builder's own choice holds for what they write.
  const [last, setLast] = useState<{ index: number; text?: string }>();
  const held = value === undefined ? inherited?.value : value;
  const fitting = held === undefined ? undefined : shapes.bestOf(options, held);
  const isOwn = last && (last.text === JSON.stringify(value) || !fitting);
  // A list or a map is not drawn unasked, since it may hold the same union again.
  const standard = options.find(
    (each) => each.type !== "object" && each.type !== "array" && !isOff(each),
  );
  const index = isOwn ? last.index : options.indexOf(fitting ?? standard ?? {});
  const option = options[index];
  const write = (at: number, changed: Json | undefined): void => {
    setLast({ index: at, text: JSON.stringify(changed) });
    onChange(changed);
  };
  const switchTo = useSwitching(value);
  const choose = (at: number): void => {
    const to = options[at] ?? {};
    const kept = switchTo(index, at, converted(shapes, value, to));
    const blank = blankOf(shapes, to);
    write(at, kept === undefined && blank !== "" ? blank : kept);
  };
  const canBeOff = options.some(isOff);
  return (
    <FieldFrame field={field} layout="group">
      {() => (
        <div class="form-union">
          <select
            class="input form-forms"
            aria-label="Form of the value"
            value={index}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {!option && <option value={index}>Choose…</option>}
            {options.map((each, at) => (
              <option key={at} value={at}>
                {nameOf(each, options)}
              </option>
            ))}
          </select>
          {option && choicesOf(option)?.length !== 1 && (
            <Plain
              key={index}
              definition={field.definition}
              path={field.path}
              label={label}
              look={field.look ?? "row"}
              schema={option}
              value={value === "" ? undefined : value}
              inherited={inherited && shapes.bestOf([option], inherited.value) && inherited}
              isRequired={isRequired || (canBeOff && !inherited)}
              onChange={(changed) => write(index, changed)}
            />
          )}
        </div>
      )}
    </FieldFrame>
  );
}

function nameOf(option: Schema, options: readonly Schema[]): string {
  const [only, ...more] = choicesOf(option) ?? [];
  if (only !== undefined && more.length === 0) return isOff(option) ? "Off" : nameOfChoice(only);
  if (option.type === "object" && options.some(isOff)) return "On";
  if (option.hints?.refersTo) return `Only the ${option.hints.refersTo}`;
  const fields = option.required?.length ? option.required : Object.keys(option.properties ?? {});
  const hasRival = options.some((other) => other !== option && other.properties);
  if (hasRival && fields.length > 0) return `With ${fields.slice(0, 3).join(", ")}`;
  return option.enum ? "A choice" : (NAMES[String(option.type)] ?? "Anything");
}
