import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WayBack } from "../../../shared/editor/together.ts";
import { useEditor } from "../state/editor.ts";
import { Glyph } from "../ui/glyph.tsx";
import { HistoryDialog } from "./history-dialog.tsx";
import { takeBack, takeNextBack, WORDS } from "./undoer.ts";
import "./together.css";

const GLYPHS = {
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  history: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
};

/** Where Ctrl+Z belongs to something else. */
const OWN_UNDO =
  "textarea, input:not([type=checkbox], [type=radio], [type=range]), [contenteditable], dialog:not(.together-history)";

/** Undo and redo, on the history that `@undo` has. */
export function UndoButtons(): JSX.Element {
  const editor = useEditor();
  const [isListed, setListed] = useState(false);
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const way = wayOf(event);
      const isTaken = event.target instanceof Element && event.target.closest(OWN_UNDO);
      if (!way || isTaken || event.defaultPrevented) return;
      event.preventDefault();
      // A key that is held would empty the history of a live world.
      if (!event.repeat) void takeNextBack(editor, way);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [editor]);

  return (
    <div class="together-undo">
      <UndoButton way="undo" />
      <UndoButton way="redo" />
      <button
        type="button"
        class="icon-button"
        aria-label="History"
        title="History"
        onClick={() => setListed(true)}
      >
        <Glyph path={GLYPHS.history} />
      </button>
      {isListed && <HistoryDialog onClose={() => setListed(false)} />}
    </div>
  );
}

function UndoButton({ way }: { way: WayBack }): JSX.Element {
  const editor = useEditor();
  const step = editor.feed.me.value?.[way];
  const { label } = WORDS[way];
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-keyshortcuts={way === "undo" ? "Control+Z Meta+Z" : "Control+Shift+Z Meta+Shift+Z"}
      aria-disabled={!step || undefined}
      title={step ? `${label}: ${step.line}` : `Nothing to ${way}`}
      onClick={({ detail }) => step && detail !== 2 && void takeBack(editor, way, step)}
    >
      <Glyph path={GLYPHS[way]} />
    </button>
  );
}

function wayOf(event: KeyboardEvent): WayBack | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // A keyboard with no Latin letters goes by the key's place.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace("Key", "");
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" && event.ctrlKey ? "redo" : undefined;
}
