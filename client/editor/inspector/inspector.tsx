import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useEditor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";
import { Gone, Refused } from "./absent.tsx";
import { DefinitionView, type View } from "./definition-view.tsx";
import { SaveBar } from "./save-bar.tsx";
import { Welcome } from "./welcome.tsx";
import "./inspector.css";

/** Shows what is selected, or why it cannot. */
export function Inspector(): JSX.Element {
  const editor = useEditor();
  const [view, setView] = useState<View>("Form");
  const { me, area, refusal } = editor.feed;
  const key = editor.selection.value?.key;
  if (!key && me.value && !me.value.room.key) return <Welcome me={me.value} />;

  const isOpen = key && editor.shapes.value && area.value?.key === parseKey(key).area;
  if (!key || !(isOpen || refusal.value))
    return (
      <p class="inspector-waiting hint">
        {editor.api.isOnline.value ? "Opening…" : "Waiting for the server…"}
      </p>
    );
  return (
    <>
      {!isOpen && <Refused definition={key} />}
      {isOpen && !editor.shown(key) && <Gone definition={key} />}
      {isOpen && editor.shown(key) && (
        <DefinitionView key={key} definition={key} view={view} onView={setView} />
      )}
      <SaveBar definition={key} />
    </>
  );
}
