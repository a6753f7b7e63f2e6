import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Value } from "../../../shared/editor/values.ts";
import { placesNaming } from "../schema/entry-names.ts";
import { holdsFields } from "../schema/forms.ts";
import { Members } from "../schema/members.ts";
import { useEditor } from "../state/editor.ts";
import { isMap, valueAt, withValueAt } from "../values/paths.ts";
import { Adder, KeyPicker } from "./adder.tsx";
import { EntryCard } from "./entry-card.tsx";
import type { FieldProps, HolderProps } from "./field-props.ts";
import { focusAdder, focusAt } from "./focus.ts";
import { LastWords } from "./notes.tsx";
import { useSelectedWithin } from "./use-place.ts";
import { useShapes } from "./use-shapes.ts";
import { useShownKeys } from "./use-shown-keys.ts";

export interface Arrangement {
  /** Always shown, and in this order. */
  readonly first?: readonly string[];
  readonly omit?: readonly string[];
  /** On the button that offers the others. */
  readonly addLabel?: string;
}

/** What is in a map: an object's fields, a record's entries, and whatever the schema does not know. */
export function Entries(props: HolderProps & Arrangement): JSX.Element {
  const {
    definition,
    path,
    schema,
    value,
    inherited,
    first = [],
    omit = [],
    Field,
    onChange,
  } = props;
  const [editor, shapes] = [useEditor(), useShapes()];
  const holder = useRef<HTMLDivElement>(null);
  const shown = useShownKeys();
  const members = new Members(shapes, schema);
  const map = isMap(value) ? value : {};
  const under = new Map(Object.entries(inherited?.inner ?? {}));
  const fixed = [
    ...first.filter((name) => members.named.includes(name)),
    ...members.always,
    ...[...under.keys()].filter((name) => members.free || members.named.includes(name)),
  ];
  shown.include([...fixed, ...Object.keys(map)]);
  shown.reveal(useSelectedWithin(definition, path), members.named);
  const names = [...new Set([...first, ...members.named, ...shown.names])].filter(
    (name) => shown.idOf(name) && !omit.includes(name) && !members.isHidden(name),
  );
  const offers = members.named
    .filter((name) => !names.includes(name) && !omit.includes(name))
    .map((name) => ({
      name,
      label: members.labelOf(name),
      summary: members.schemaOf(name).description,
    }));

  const add = (name: string): void => {
    const starter = shown.idOf(name) ? undefined : members.starterOf(name);
    if (starter !== undefined) onChange(withValueAt(map, [name], starter));
    shown.add(name);
    focusAt(definition, [...path, name]);
  };
  const remove = (name: string): void => {
    focusAdder(holder.current);
    if (Object.hasOwn(map, name)) onChange(withValueAt(map, [name], undefined));
    shown.remove(name);
  };
  const rename = (old: string, name: string): boolean => {
    if (shown.idOf(name)) return false;
    if (Object.hasOwn(map, old)) onChange(withKeyRenamed(map, old, name));
    const naming = placesNaming(
      shapes,
      definition,
      editor.shown(definition) ?? {},
      path.join(),
      old,
    );
    for (const place of naming) editor.change(definition, place, name);
    shown.rename(old, name);
    return true;
  };
  const draw = (name: string): JSX.Element => {
    const isOwn = !fixed.includes(name);
    const field: FieldProps = {
      definition,
      path: [...path, name],
      label: members.labelOf(name),
      schema: members.schemaOf(name),
      value: valueAt(map, [name]),
      isRequired: members.isRequired(name),
      inherited: under.get(name),
      onChange: (inner) => onChange(withValueAt(map, [name], inner)),
      onRemove: isOwn ? () => remove(name) : undefined,
      onRename:
        isOwn && members.isEntry(name) && !members.named.includes(name)
          ? (to) => rename(name, to)
          : undefined,
    };
    const key = shown.idOf(name);
    if (!members.isEntry(name) || !holdsFields(shapes, field.schema))
      return <Field key={key} {...field} />;
    return <EntryCard key={key} {...field} Field={Field} isNew={name === shown.newest} />;
  };
  const refersTo = members.free?.hints?.refersTo;
  return (
    <div ref={holder} class="form-fields" tabIndex={-1}>
      <LastWords inherited={inherited} />
      {names.map(draw)}
      {refersTo ? (
        <KeyPicker key={names.length} type={refersTo} onAdd={add} />
      ) : (
        (offers.length > 0 || members.free) && (
          <Adder
            label={props.addLabel ?? (schema.properties ? "Add a field" : "Add an entry")}
            offers={offers}
            takesAny={!!members.free}
            onAdd={add}
          />
        )
      )}
    </div>
  );
}

function withKeyRenamed(map: Value, old: string, name: string): Value {
  return Object.fromEntries(
    Object.entries(map).map(([key, each]) => [key === old ? name : key, each]),
  );
}
