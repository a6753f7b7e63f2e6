import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WayBack } from "../../../shared/editor/together.ts";
import { useEditor } from "../state/editor.ts";
import { GlyphButton } from "../ui/button.tsx";
import { isTyping, isWithin } from "../ui/keyboard.ts";
import { useWindowEvent } from "../ui/use-window-event.ts";
import { HistoryDialog } from "./history-dialog.tsx";
import { takeBack, takeNextBack, WORDS } from "./undoer.ts";
import "./together.css";

/** Undo and redo, on the history that `@undo` has. */
export function UndoButtons(): JSX.Element {
  const editor = useEditor();
  const [isListed, setListed] = useState(false);
  useWindowEvent("keydown", (event) => {
    const way = wayOf(event);
    const isTaken = isTyping(event) || isWithin(event, "dialog:not(.together-history)");
    if (!way || isTaken || event.defaultPrevented) return;
    event.preventDefault();
    // A key that is held would empty the history of a live world.
    if (!event.repeat) void takeNextBack(editor, way);
  });

  return (
    <div class="together-undo">
      <UndoButton way="undo" />
      <UndoButton way="redo" />
      <GlyphButton glyph="history" label="History" onPress={() => setListed(true)} />
      {isListed && <HistoryDialog onClose={() => setListed(false)} />}
    </div>
  );
}

function UndoButton({ way }: { way: WayBack }): JSX.Element {
  const editor = useEditor();
  const step = editor.feed.me.value?.[way];
  const { label } = WORDS[way];
  return (
    <GlyphButton
      glyph={way}
      label={label}
      aria-keyshortcuts={way === "undo" ? "Control+Z Meta+Z" : "Control+Shift+Z Meta+Shift+Z"}
      isDisabled={!step}
      isRepeatable
      title={step ? `${label}: ${step.line}` : `Nothing to ${way}`}
      onPress={() => step && takeBack(editor, way, step)}
    />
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
