import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Json, Spot } from "../../../shared/editor/values.ts";
import { formOf } from "../schema/forms.ts";
import { useEditor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";
import { PlainField } from "./field.tsx";
import { Fields } from "./fields.tsx";
import { focusAt } from "./focus.ts";
import { Faults } from "./notes.tsx";
import { useInherited } from "./use-inherited.ts";
import { selectedPath, usePlace } from "./use-place.ts";

/** What matters most in the engine's own types. */
const FIRST = new Map([
  ["room", ["name", "description", "exits", "contents", "behaviors", "events"]],
  ["kind", ["is", "name", "description", "behaviors", "events"]],
  ["trait", ["behaviors", "events"]],
  ["area", ["name", "description", "reset"]],
]);
const FIRST_ELSEWHERE = ["name", "title", "summary", "description", "text"];
/** Renaming writes it. */
const HIDDEN = ["was"];

/** The selections that have had the focus, which none has twice. */
const followed = new WeakSet<Spot>();

/** The form of a whole definition, made from the game's schema. */
export function DefinitionForm({ definition }: { definition: string }): JSX.Element {
  return <Form key={definition} definition={definition} />;
}

function Form({ definition }: { definition: string }): JSX.Element {
  const editor = useEditor();
  const [shapes, spot, value] = [
    editor.shapes.value,
    editor.selection.value,
    editor.shown(definition),
  ];
  const schema = shapes?.at(definition, value);
  const inherited = useInherited(definition);
  const { ref, problems } = usePlace<HTMLDivElement>(definition, [], "widget");
  const isReady = schema !== undefined && value !== undefined;
  useLayoutEffect(() => {
    if (!isReady || spot?.key !== definition || spot.path.length === 0 || followed.has(spot))
      return;
    followed.add(spot);
    focusAt(definition, selectedPath(editor, spot));
  }, [spot, isReady]);
  if (!shapes || !isReady) return <div />;
  const { type } = parseKey(definition);
  const form = formOf(shapes, schema);
  const field = {
    definition,
    path: [],
    label: type,
    schema,
    value,
    inherited,
    onChange: (changed: Json | undefined) => editor.change(definition, [], changed ?? {}),
  };
  return (
    <div ref={ref} class="form">
      <Faults problems={problems} />
      {form.is === "map" ? (
        <Fields
          {...field}
          schema={form.schema}
          first={FIRST.get(type) ?? FIRST_ELSEWHERE}
          omit={HIDDEN}
        />
      ) : (
        <PlainField {...field} look="in-card" isRequired />
      )}
    </div>
  );
}
