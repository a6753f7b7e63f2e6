import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Value } from "../../../../shared/editor/values.ts";
import { ReferencePicker } from "../../search/reference-picker.tsx";
import { useEditor } from "../../state/editor.ts";
import { QuestionDialog } from "../../ui/question-dialog.tsx";
import { createArea, createDefinition, STORED_AT_ONCE } from "./create.ts";

const HINTS: Readonly<Record<string, string | undefined>> = {
  area: "It starts as a draft with one room. Players are kept out until you open it.",
  room: "It starts with no exits. Link it to another room on the map.",
  kind: "As players will read it, such as “a brass key”.",
};

/** Asks what is needed to make an area, or a definition in the open one. */
export function NewDialog({ type, onClose }: { type: string; onClose(): void }): JSX.Element {
  const editor = useEditor();
  const [id, parent] = [useId(), useSignal("item")];
  const start = (name: string): Value => {
    if (type === "kind" && parent.value) return { is: parent.value, name };
    if (STORED_AT_ONCE.includes(type)) return { name };
    // A name that is optional may mean something else: a trait's renames all that has the trait.
    const { required = [] } = editor.shapes.value?.at(`${type}:`, {}) ?? {};
    const field = required.find((each) => each === "name" || each === "title");
    return field ? { [field]: name } : {};
  };
  const create = (name: string): Promise<void> =>
    type === "area"
      ? createArea(editor, name)
      : createDefinition(
          editor,
          { type, area: editor.feed.area.value?.key ?? "", name },
          start(name),
        );
  return (
    <QuestionDialog
      title={`New ${type}`}
      label="Name"
      hint={HINTS[type] ?? "Its key is made from this. You fill in the rest before it is stored."}
      action="Create"
      onAnswer={create}
      onClose={onClose}
    >
      {type === "kind" && (
        <>
          <label for={id}>Based on</label>
          <ReferencePicker
            id={id}
            type="kind"
            value={parent.value}
            describedBy={`${id}-hint`}
            onChange={(reference) => (parent.value = reference)}
          />
          <p id={`${id}-hint`} class="hint">
            It has all that this kind has, until you say otherwise.
          </p>
        </>
      )}
    </QuestionDialog>
  );
}
