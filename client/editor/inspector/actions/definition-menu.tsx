import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../../../shared/editor/titles.ts";
import { useEditor } from "../../state/editor.ts";
import { ActionMenu } from "../../ui/action-menu.tsx";
import { Glyph } from "../../ui/glyph.tsx";
import { QuestionDialog } from "../../ui/question-dialog.tsx";
import { useAttempt } from "../../ui/use-attempt.ts";
import { parseKey } from "../../values/keys.ts";
import { copyOf, createDefinition } from "./create.ts";
import { changeKey } from "./rekey.ts";

export function DefinitionMenu({ definition: key }: { definition: string }): JSX.Element {
  const editor = useEditor();
  const [question, ask] = useState<"copy" | "key" | "delete">();
  const attempt = useAttempt();
  const { type, area, name: ownKey } = parseKey(key);
  const [value = {}, before] = [editor.shown(key), editor.saved(key)];
  const title = titleOf(key, value);
  const close = (): void => ask(undefined);

  const duplicate = (name: string): Promise<void> => {
    const field = ["title", "name"].find((each) => type !== "trait" && each in value);
    return createDefinition(
      editor,
      { type, area, name },
      { ...copyOf(type, value), ...(field && { [field]: name }) },
    );
  };
  // Unsaved work stays, since an undo may bring back what it belongs to.
  const remove = async (): Promise<void> => {
    // The server would refuse too, but by naming a command.
    if (type === "room" && editor.feed.area.value?.ways.value.size === 1)
      throw new Error("This is the area’s only room. To remove it, delete the whole area.");
    await editor.saver.apply([{ key, before }]);
    if (type === "area") editor.selection.value = undefined;
    else editor.select(`area:${area}`);
    editor.notices.confirm(`“${title}” is deleted. Undo, in the top bar, brings it back.`);
  };
  const removeAtOnce = (): Promise<void> =>
    attempt.run(() => remove().catch((error: Error) => editor.notices.fail(error.message)));
  const actions = [
    type !== "area" && { label: "Duplicate…", run: () => ask("copy") },
    (!before || editor.shapes.value?.at(key, value, ["was"])) && {
      label: "Change key…",
      run: () => ask("key"),
    },
    before && type === "area" && { label: "Delete…", isDangerous: true, run: () => ask("delete") },
    before && type !== "area" && { label: "Delete", isDangerous: true, run: removeAtOnce },
  ].flatMap((action) => action || []);
  return (
    <>
      <ActionMenu label="More actions" class="icon-button" actions={actions}>
        <Glyph name="more" />
      </ActionMenu>
      {question === "copy" && (
        <QuestionDialog
          title={`Duplicate this ${type}`}
          label="Name"
          initial={`${title} copy`}
          hint={
            type === "room"
              ? "The copy has new things of its own, and no exits."
              : "The copy gets a key of its own, made from this."
          }
          action="Duplicate"
          onAnswer={duplicate}
          onClose={close}
        />
      )}
      {question === "key" && (
        <QuestionDialog
          title="Change key"
          label="New key"
          initial={ownKey}
          hint="All that was built or stored under the old key follows, in players’ packs too."
          action="Change key"
          onAnswer={(typed) => changeKey(editor, key, typed)}
          onClose={close}
        />
      )}
      {question === "delete" && (
        <QuestionDialog
          title={`Delete ${title}?`}
          hint="The whole area goes, with its rooms, its kinds and each exit that leads in. Undo brings it back."
          action="Delete the area"
          onAnswer={remove}
          onClose={close}
        />
      )}
    </>
  );
}
