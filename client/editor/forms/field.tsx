import equal from "fast-deep-equal";
import type { JSX } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { formFor } from "../schema/forms.ts";
import { type FieldProps, type Widget, Widgets } from "./field-props.ts";
import { ListField } from "./list-field.tsx";
import { MapField } from "./map-field.tsx";
import { Faults } from "./notes.tsx";
import { SingleField } from "./single-field.tsx";
import { TaggedField } from "./tagged-field.tsx";
import { TupleField } from "./tuple-field.tsx";
import { UnionField } from "./union-field.tsx";
import { usePlace } from "./use-place.ts";
import { useShapes } from "./use-shapes.ts";

/** One field, as the first widget that suits it draws it, or else as its schema says. Typing in another does not draw it again. */
export function Field(props: FieldProps): JSX.Element {
  const widgets = useContext(Widgets);
  const steady = useSteady(props);
  return useMemo(() => {
    const widget = widgets.find((each) => each.suits(steady));
    return widget ? <WidgetField widget={widget} {...steady} /> : <PlainField {...steady} />;
  }, [widgets, steady]);
}

/** A field as its schema says, whatever widget would suit it. */
export function PlainField(props: FieldProps): JSX.Element {
  const form = formFor(useShapes(), props.schema, props.value);
  switch (form.is) {
    case "choice":
    case "line":
      return <SingleField {...props} form={form} />;
    case "list":
      return <ListField {...props} form={form} Field={Field} />;
    case "tuple":
      return <TupleField {...props} slots={form.slots} Field={Field} />;
    case "map":
      return <MapField {...props} form={form} Field={Field} />;
    case "union":
      if (form.tag === undefined)
        return <UnionField {...props} options={form.options} Plain={PlainField} />;
      return <TaggedField {...props} options={form.options} tag={form.tag} Field={Field} />;
  }
}

/** Lets a selection find a widget, and shows the problems for which that has no place. */
function WidgetField({ widget: { View }, ...field }: FieldProps & { widget: Widget }): JSX.Element {
  const { ref, problems } = usePlace<HTMLDivElement>(field.definition, field.path, "widget");
  return (
    <div ref={ref} class="form-widget">
      <View {...field} />
      <Faults problems={problems} />
    </div>
  );
}

/** The same props for as long as they say the same. Their callbacks call the latest. */
function useSteady(props: FieldProps): FieldProps {
  const latest = useRef(props);
  latest.current = props;
  const { onChange: _, onRemove, onRename, ...data } = props;
  const facts = { ...data, onRemove: !!onRemove, onRename: !!onRename };
  const kept = useRef<{ facts: typeof facts; props: FieldProps } | undefined>(undefined);
  if (!kept.current || !equal(kept.current.facts, facts)) {
    const callbacks: Pick<FieldProps, "onChange" | "onRemove" | "onRename"> = {
      onChange: (value) => latest.current.onChange(value),
      onRemove: onRemove && (() => latest.current.onRemove?.()),
      onRename: onRename && ((name) => latest.current.onRename?.(name) ?? false),
    };
    kept.current = { facts, props: { ...data, ...callbacks } };
  }
  return kept.current.props;
}
