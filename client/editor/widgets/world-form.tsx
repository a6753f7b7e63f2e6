import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DefinitionForm } from "../forms/definition-form.tsx";
import { type Widget, Widgets } from "../forms/field-props.ts";
import type { Shapes } from "../schema/shapes.ts";
import { useEditor } from "../state/editor.ts";
import { Attributes } from "./attributes.tsx";
import { Behaviors } from "./behaviors.tsx";
import { Calls } from "./bindings/calls.tsx";
import { handlersOf } from "./bindings/handlers.ts";
import { Exits } from "./exits/exits.tsx";
import { KindThatNeeds } from "./needed-attribute.tsx";
import { placementIn } from "./placements/alike.ts";
import { Placements } from "./placements/placements.tsx";
import { Properties } from "./properties.tsx";
import "./widgets.css";

/** The form of a definition, with the engine's own structures drawn for writers. */
export function WorldForm({ definition }: { definition: string }): JSX.Element {
  const shapes = useEditor().shapes.value;
  const widgets = useMemo(() => (shapes ? widgetsFor(shapes) : []), [shapes]);
  return (
    <Widgets.Provider value={widgets}>
      <DefinitionForm definition={definition} />
    </Widgets.Provider>
  );
}

/** A game's own field may have the name of one of the engine's, so the shape must fit too. */
function widgetsFor(shapes: Shapes): Widget[] {
  return [
    { View: Behaviors, suits: ({ schema }) => schema.hints?.holdsBehaviors === true },
    { View: Attributes, suits: ({ schema }) => schema.hints?.holdsAttributes === true },
    { View: KindThatNeeds, suits: ({ schema }) => schema.hints?.needs !== undefined },
    { View: Calls, suits: ({ schema }) => handlersOf(shapes, schema).size > 0 },
    { View: Placements, suits: ({ schema }) => placementIn(shapes, schema) !== undefined },
    {
      View: Exits,
      suits: ({ definition, path }) => definition.startsWith("room:") && path.join() === "exits",
    },
    {
      View: Properties,
      suits: ({ path, schema }) =>
        path.at(-1) === "properties" &&
        shapes.optionFor(schema, {})?.propertyNames !== undefined &&
        shapes.optionFor(schema, [])?.items !== undefined,
    },
  ];
}
