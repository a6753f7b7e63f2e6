import type { JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import { Fields } from "./fields.tsx";

/** The form of a whole definition, made from the game's schema. */
export function DefinitionForm({ definition }: { definition: string }): JSX.Element {
  const editor = useEditor();
  const value = editor.shown(definition);
  return (
    <Fields
      definition={definition}
      path={[]}
      label=""
      schema={editor.shapes.value?.at(definition, value) ?? {}}
      value={value}
      first={["name", "description", "exits", "contents", "behaviors", "events"]}
      onChange={(changed) => editor.change(definition, [], changed)}
    />
  );
}
